extern volatile int gridjudge_line;
extern volatile char gridjudge_ran[4096];
#define GRIDJUDGE_AT(line) gridjudge_line = line, gridjudge_ran[line % 4096] = 1
