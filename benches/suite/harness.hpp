// Runs many variants of a program on many inputs, with no process for each run. A variant is a
// struct, so its globals are members and a new object is a fresh start.
//
// Usage: PROGRAM CASES. Each case in that file is its time limit in milliseconds, its answer, and
// its input up to a zero byte. For each variant, this prints how many cases it passed
// before the first failure.
#include <algorithm>
#include <csetjmp>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <new>
#include <queue>
#include <string>
#include <utility>
#include <vector>

#include <sys/mman.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace std;

namespace harness {

struct Case {
    long milliseconds;
    string answer;
    string input;
};

const char *unread;
string printed;
jmp_buf leaving;

struct Input {
    Input &operator>>(char &letter) {
        while (*unread == ' ' || *unread == '\n') unread++;
        if (*unread) letter = *unread++;
        return *this;
    }

    Input &operator>>(int &number) {
        while (*unread == ' ' || *unread == '\n') unread++;
        if (*unread) number = 0;
        while ('0' <= *unread && *unread <= '9') number = 10 * number + *unread++ - '0';
        return *this;
    }
};

struct Output {
    Output &operator<<(int number) {
        printed += to_string(number);
        return *this;
    }

    // The programs print no text but line ends.
    Output &operator<<(const char *) {
        return *this;
    }
};

// These hide the library's names from a variant.
struct Program {
    Input cin;
    Output cout;

    [[noreturn]] void exit(int status) {
        _longjmp(leaving, status == 0 ? 1 : 2);
    }
};

// Zeros round the variant, as a real program has round its globals.
const int MARGIN = 1 << 12;
alignas(64) char memory[1 << 20];

template <class Variant> int start() {
    fill_n(memory, sizeof(Variant) + 2 * MARGIN, 0);
    return (new (memory + MARGIN) Variant)->main();
}

using Start = int (*)();

bool passes(Start variant, const Case &wanted) {
    unread = wanted.input.c_str();
    printed.clear();
    switch (_setjmp(leaving)) {
    case 0:
        return variant() == 0 && printed == wanted.answer;
    case 1:
        return printed == wanted.answer;
    default:
        return false;
    }
}

// A crash or the timer ends the process, and `passed` says how far it got.
[[noreturn]] void run_in_child(Start variant, const vector<Case> &cases, volatile long *passed) {
    for (const Case &next : cases) {
        itimerval limit = {{0, 0}, {next.milliseconds / 1000, next.milliseconds % 1000 * 1000}};
        setitimer(ITIMER_PROF, &limit, nullptr);
        if (!passes(variant, next)) break;
        *passed = *passed + 1;
    }
    _exit(0);
}

int run_all(const vector<Start> &variants, const char *path) {
    ifstream file(path);
    vector<Case> cases;
    for (Case next; getline(file >> next.milliseconds >> next.answer, next.input, '\0');) {
        cases.push_back(next);
    }
    void *shared = mmap(nullptr, sizeof(long), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    volatile long *passed = static_cast<long *>(shared);
    for (Start variant : variants) {
        *passed = 0;
        pid_t child = fork();
        if (child < 0) return 1;
        if (child == 0) run_in_child(variant, cases, passed);
        waitpid(child, nullptr, 0);
        printf("%ld\n", *passed);
    }
    return 0;
}

}
