// What the probes of a C or C++ program call. `watch/records.rs` describes what it prints.
// It uses nothing of the C++ library, which a C program is not linked with.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

namespace ladderhop {

const size_t SIDE = 8;
const size_t LONGEST_LIST = 64, DEEPEST = 4, LONGEST_TEXT = 8192;
const size_t MAX_STEPS = 150000, MAX_BYTES = 4000000;
const size_t MAX_VARIABLES = 128, MAX_ARRAYS = 32;

// Of the overloads that fit a type, the one of the highest rank is taken.
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};
template <size_t N> struct Index {};
// With this in sight, `get<0>(tuple)` finds the library's own.
template <size_t> void get();

// A pointer is shown only if it points at the start of an array that has been seen.
static struct {
    const void *start;
    size_t bytes;
} arrays[MAX_ARRAYS];
static size_t arrays_seen;

inline size_t &bytes_at(const void *start) {
    for (auto &array : arrays) {
        if (array.start == start) return array.bytes;
    }
    auto &oldest = arrays[arrays_seen++ % MAX_ARRAYS];
    oldest = {start, 0};
    return oldest.bytes;
}

template <class T> struct Row {
    const T *first, *last;
    const T *begin() const { return first; }
    const T *end() const { return last; }
};

// It is its own iterator.
template <class T> struct Table {
    const T *cells;
    size_t rows, cols;
    Table begin() const { return *this; }
    Table end() const { return {cells, 0, cols}; }
    Row<T> operator*() const { return {cells, cells + cols}; }
    bool operator!=(const Table &other) const { return rows != other.rows; }
    void operator++() { cells += cols, rows--; }
};

template <class T> Row<T> row(const T *first, size_t length) {
    bytes_at(first) = length * sizeof(T);
    return {first, first + length};
}

template <class T> Table<T> table(const T *cells, size_t rows, size_t cols) {
    bytes_at(cells) = rows * cols * sizeof(T);
    return {cells, rows, cols};
}

// The text of one value.
struct Json {
    char text[LONGEST_TEXT];
    size_t length, depth, last_count;

    template <class T> void set(const T &value) {
        length = depth = 0;
        put(value);
        if (length == LONGEST_TEXT) length = 0, add("\"\\u2026\"");
    }

    template <class T> void field(const char *name, const T &value) {
        add(text[length - 1] == '{' ? "\"" : ",\""), add(name), add("\":");
        put(value);
    }

  private:
    void add(char letter) {
        if (length < LONGEST_TEXT) text[length++] = letter;
    }

    void add(const char *letters) {
        while (*letters) add(*letters++);
    }

    void digits(unsigned long long number) {
        if (number > 9) digits(number / 10);
        add(char('0' + number % 10));
    }

    void number(long long value) {
        if (value < 0) add('-');
        digits(value < 0 ? 0 - static_cast<unsigned long long>(value) : value);
    }

    void letter(char value) {
        if (value == '"' || value == '\\') add('\\');
        add(value >= ' ' && value <= '~' ? value : '?');
    }

    void put(bool value) { add(value ? "true" : "false"); }

    void put(char value) {
        if (value < ' ' || value > '~') return number(value);
        add('"'), letter(value), add('"');
    }

    template <class T> void put(const T &value) {
        if (depth++ < DEEPEST + 1) put(value, Rank<8>());
        else add("\"\\u2026\"");
        depth--;
    }

    template <class Items> void list(const Items &items) {
        size_t count = 0, most = depth > 1 ? SIDE : LONGEST_LIST;
        add('[');
        for (const auto &item : items) {
            if (count > 0) add(',');
            if (count++ == most) {
                add("\"\\u2026\"");
                break;
            }
            last_count = 0;
            put(item);
            // A list of long lists is a table.
            if (count == 1 && last_count >= SIDE) most = SIDE;
        }
        add(']');
        last_count = count;
    }

    template <class T> auto put(const T &record, Rank<8>) -> decltype(record.ladderhop_fields(*this)) {
        add('{'), record.ladderhop_fields(*this), add('}');
    }

    template <class T, size_t N> void put(const T (&array)[N], Rank<7>) {
        list(depth == 1 ? row(array, N) : Row<T>{array, array + N});
    }

    template <class T> auto put(const T &string, Rank<6>) -> decltype(letter(*string.c_str())) {
        add('"');
        for (size_t at = 0; at < string.size() && at < LONGEST_LIST; at++) letter(string[at]);
        add(string.size() > LONGEST_LIST ? "\\u2026\"" : "\"");
    }

    template <class T> auto put(const T &items, Rank<5>) -> decltype(void(items.begin() != items.end())) {
        list(items);
    }

    // A queue or a stack keeps its items in a protected member.
    template <class T, class Items = typename T::container_type> void put(const T &queue, Rank<4>) {
        struct Opened : T {
            static const Items &items(const T &closed) { return closed.*&Opened::c; }
        };
        list(Opened::items(queue));
    }

    template <template <class...> class Tuple, class... Parts>
    auto put(const Tuple<Parts...> &tuple, Rank<3>) -> decltype(void(get<0>(tuple))) {
        add('['), parts(tuple, Index<sizeof...(Parts)>()), add(']');
    }

    template <class Tuple> void parts(const Tuple &, Index<0>) {}
    template <class Tuple, size_t N> void parts(const Tuple &tuple, Index<N>) {
        parts(tuple, Index<N - 1>());
        if (N > 1) add(',');
        put(get<N - 1>(tuple));
    }

    template <class T> auto put(T *const &pointer, Rank<2>) -> decltype(void(pointer + sizeof(T))) {
        size_t count = 0;
        for (auto &array : arrays) {
            if (array.start == pointer) count = array.bytes / sizeof(T);
        }
        if (count > 0) list(Row<T>{pointer, pointer + count});
        else add("null");
    }

    template <class T> auto put(const T &value, Rank<1>) -> decltype(number(value % 2)) { number(value); }

    template <class T> void put(const T &, Rank<0>) { add("null"); }
};

static Json json, result_json;
static size_t steps, bytes;
static bool has_looked;
// Those that were in sight at the last step.
static struct Variable {
    const char *name;
    unsigned long long hash;
    bool is_still_seen;
} variables[MAX_VARIABLES];
static size_t variable_count;

inline void tell_if_changed(char kind, const char *name) {
    has_looked = true;
    if (json.length == 4 && json.text[0] == 'n') return;
    unsigned long long hash = kind;
    for (size_t at = 0; at < json.length; at++) hash = (hash ^ json.text[at]) * 1099511628211u;
    Variable *known = variables;
    while (known < variables + variable_count && strcmp(known->name, name) != 0) known++;
    bool is_new = known == variables + variable_count;
    if (is_new || known->hash != hash) bytes += printf("\x1e%c %s %.*s\n", kind, name, int(json.length), json.text);
    variable_count += is_new;
    *known = {name, hash, true};
}

inline void tell_what_is_gone() {
    size_t kept = 0;
    for (size_t at = 0; at < variable_count; at++) {
        if (variables[at].is_still_seen) variables[kept++] = {variables[at].name, variables[at].hash, false};
        else bytes += printf("\x1eX %s\n", variables[at].name);
    }
    variable_count = kept;
}

struct Look {
    bool outcome;

    template <class T> Look &local(const char *name, const T &value) {
        return json.set(value), tell_if_changed('V', name), *this;
    }

    template <class T> Look &outer(const char *name, const T &value) {
        return json.set(value), tell_if_changed('G', name), *this;
    }

    bool step(int site) { return tell('S', site, "", 0); }
    bool test(int site) { return tell('T', site, outcome ? "1" : "0", 1); }
    void enter(int site, const char *name) { tell('C', site, name, strlen(name)); }

    void leave() {
        tell('R', 0, result_json.text, result_json.length);
        result_json.length = 0;
    }

  private:
    bool tell(char kind, int site, const char *detail, size_t length) {
        if (has_looked) tell_what_is_gone();
        has_looked = false;
        bytes += printf("\x1e%c %d %.*s\n", kind, site, int(length), detail);
        bool is_enough = ++steps > MAX_STEPS || bytes > MAX_BYTES;
        if (is_enough) fputs("\x1e!\n", stdout);
        // A crash must lose none of it.
        fflush(stdout);
        if (is_enough) _Exit(0);
        return outcome;
    }
};

inline Look look(bool outcome) { return {outcome}; }

template <class T> T result(T value) { return result_json.set(value), value; }

inline int missing_result() { return fputs("\x1e" "F 0\n", stdout), 0; }

template <class Action> struct Guard {
    Action action;
    ~Guard() { action(); }
};

template <class Action> Guard<Action> on_leaving(Action action) { return {action}; }

}  // namespace ladderhop
