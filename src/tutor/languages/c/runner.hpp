// Stays up, and runs each requested variant in a child, which saves loading the libraries.
// `cli/native/warm.rs` describes the protocol.
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

int ladderhop_start(int number);

int main(int, char **arguments) {
    FILE *requests = fopen(arguments[1], "r");
    if (!requests) return 1;
    int status = 0;
    for (;;) {
        dprintf(1, "%cexit %d\n", 0, status != 0);
        int number;
        if (fscanf(requests, "%d", &number) != 1) return fclose(requests);
        pid_t child = fork();
        if (child == 0) exit(ladderhop_start(number));
        if (child < 0 || waitpid(child, &status, 0) < 0) _exit(1);
    }
}
