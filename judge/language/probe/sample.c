/* Logs where a program is, 200 times a second. mod.rs describes the log. It is built beside the
 * program, so that its headers cannot clash with the user's names. */
#include <stdio.h>
#include <stdlib.h>
#ifdef _WIN32
#include <windows.h>
#else
#include <pthread.h>
#include <time.h>
#endif

volatile int gridjudge_piece, gridjudge_depth, gridjudge_callers[64];
extern volatile int gridjudge_pieces;
extern volatile long long gridjudge_hits[];
static volatile int has_ended;

static void log_hits(void) {
    fputs("\036hits", stderr);
    for (int piece = 0; piece < gridjudge_pieces; piece++) fprintf(stderr, " %.0f", (double)gridjudge_hits[piece]);
    fputs("\n", stderr);
}

static void log_once(void) {
    static int count;
    int piece = gridjudge_piece, depth = gridjudge_depth, length = 0;
    char calls[800] = "";
    for (int call = 0; call < depth && call < 63; call++) length += sprintf(calls + length, " %d", gridjudge_callers[call]);
    if (has_ended) return;
    fprintf(stderr, "\036in%s %d\n", calls, piece);
    if (count++ % 20 == 0) log_hits();
    fflush(stderr);
}

static void end(void) {
    has_ended = 1;
    log_hits();
    fputs("\036end\n", stderr);
}

#ifdef _WIN32
static DWORD WINAPI sample(void *unused) {
    for (;;) Sleep(5), log_once();
}
#else
static void *sample(void *unused) {
    struct timespec pause = {0, 5000000};
    for (;;) nanosleep(&pause, 0), log_once();
}
#endif

__attribute__((constructor)) static void start(void) {
    static char buffer[1 << 16];
    setvbuf(stderr, buffer, _IOFBF, sizeof buffer);
    atexit(end);
#ifdef _WIN32
    CreateThread(0, 0, sample, 0, 0, 0);
#else
    pthread_t thread;
    pthread_create(&thread, 0, sample, 0);
#endif
}
