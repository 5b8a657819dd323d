#include <stdlib.h>

int gridjudge(void) {
    static int choice = -1;
    if (choice < 0) choice = atoi(getenv("GRIDJUDGE_CHANGE"));
    return choice;
}
