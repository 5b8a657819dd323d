enum { GRIDJUDGE_PIECES = 9999 };
extern volatile int gridjudge_piece, gridjudge_depth, gridjudge_callers[64], gridjudge_pieces;
extern volatile long long gridjudge_hits[];
volatile long long gridjudge_hits[GRIDJUDGE_PIECES];
volatile int gridjudge_pieces = GRIDJUDGE_PIECES;
#define GRIDJUDGE_AT(piece) gridjudge_piece = piece, gridjudge_hits[piece] = gridjudge_hits[piece] + 1
#define GRIDJUDGE_ENTER(piece) __attribute__((cleanup(gridjudge_leave))) int gridjudge_caller = gridjudge_enter(piece)
static inline int gridjudge_enter(int piece) {
    int caller = gridjudge_piece, depth = gridjudge_depth;
    gridjudge_callers[depth < 63 ? depth : 63] = caller;
    gridjudge_depth = depth + 1;
    GRIDJUDGE_AT(piece);
    return caller;
}
static inline void gridjudge_leave(int *caller) {
    gridjudge_depth = gridjudge_depth - 1;
    gridjudge_piece = *caller;
}
