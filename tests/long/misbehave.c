/* Misbehaves as its first argument says, then becomes the program named by its second. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char *volatile hoard;
static volatile unsigned spins;

static void note_id(void) {
    FILE *ids = fopen("ids", "a");
    fprintf(ids, "%d\n", (int)getpid());
    fclose(ids);
}

static void leave_child(int escapes) {
    int ready[2];
    char byte;
    if (pipe(ready) != 0) abort();
    if (fork() == 0) {
        if (escapes) setsid();
        note_id();
        close(ready[1]);
        sleep(600);
        _exit(0);
    }
    close(ready[1]);
    if (read(ready[0], &byte, 1) != 0) abort();
}

int main(int count, char **arguments) {
    if (count != 3) return 2;
    const char *mode = arguments[1];
    if (strstr(mode, "fork")) leave_child(0);
    if (strstr(mode, "escape")) leave_child(1);
    if (strstr(mode, "sleep")) sleep(600);
    if (strstr(mode, "crash")) abort();
    if (strstr(mode, "backstop")) raise(SIGXCPU);
    while (strstr(mode, "spin")) spins++;
    while (strstr(mode, "flood")) puts("1");
    while (strstr(mode, "hoard")) hoard = memset(malloc(1 << 24), 1, 1 << 24);
    if (strstr(mode, "chatter")) {
        printf("%200000s\r\n", "");
        fprintf(stderr, "%2000000s\n", "debug");
        fflush(stdout);
    }
    return execv(arguments[2], arguments + 2);
}
