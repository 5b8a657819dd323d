// Stands in for testlib.h, so that a validator writes an input: each read chooses a value within its
// bounds, and the validator's own checks refuse a bad one. It can also read an input, and log it.
// writer.rs describes what goes in and what comes out. This is C++11, for old MinGW.
#ifndef GRIDJUDGE_TESTLIB_H
#define GRIDJUDGE_TESTLIB_H
#include <algorithm>
#include <cctype>
#include <climits>
#include <cmath>
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <iostream>
#include <iterator>
#include <limits>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <vector>

namespace gridjudge {

typedef long long Number;
typedef unsigned long long Bits;

const int MOST_SITES = 256, MOST_LOGGED = 20000;
const Number NO_LONGEST = 2000001;

struct List {
    Number length, *items;
};

// One call in the validator's source. A word has two sites: its length, and its letters.
struct Site {
    // From the plan.
    int id, is_count;
    char way;
    Number argument, row_count, first_rows;
    List *rows, common, last;
    // From this run.
    char kind, name[40];
    const void* address;
    Number low, high, most, reads, latest;
    // Since the start of this test.
    Number index, row, col, line, pairs_tried;
};

Site sites[MOST_SITES], *latest_site, *second_of_pair;
int site_count, is_reading, is_lenient, loop_id, has_sentinel, is_ending, is_refused;
Number cap, rounds, round, most_bytes, progress, test_cases, previous, pending, latest_count = 1, line, logged;
Bits state, salt;
// The input that is read or written, and the place in it.
char* text;
Number at;

void finish() {
    if (!is_reading && !is_refused) fwrite(text, 1, at, stdout);
    fprintf(stderr, "run %lld %d %lld %lld %lld\n", progress, latest_site ? latest_site->id : 0, at, test_cases, round);
    for (Site* site = sites; site < sites + site_count; site++) {
        if (site->reads) fprintf(stderr, "site %d %c %lld %lld %lld %lld %s\n", site->id, site->kind, site->low, site->high, site->most, site->reads, site->name);
    }
}

[[noreturn]] void stop(int status) {
    is_refused = 1;
    exit(status);
}

void check(bool holds) {
    if (!holds && !is_lenient) stop(3);
    progress++;
}

Number scan() {
    Number number = 0;
    std::cin >> number;
    return number;
}

List scan_list() {
    Number length = scan();
    List list = {length, new Number[length]};
    for (Number i = 0; i < length; i++) list.items[i] = scan();
    return list;
}

void begin() {
    if (text) return;
    std::ios::sync_with_stdio(false);
    is_reading = scan(), is_lenient = scan(), most_bytes = scan();
    text = (char*)calloc(most_bytes + 64, 1);
    atexit(finish);
    if (is_reading) {
        std::cin.ignore().read(text, most_bytes);
        return;
    }
    state = salt = scan(), cap = scan(), rounds = scan(), loop_id = scan(), has_sentinel = scan();
    for (Number left = scan(); left > 0; left--) {
        Site& site = sites[site_count++];
        site.id = scan(), site.is_count = scan(), site.way = scan(), site.argument = scan();
        site.common = scan_list(), site.last = scan_list();
        site.first_rows = scan(), site.row_count = scan(), site.rows = new List[site.row_count];
        for (Number row = 0; row < site.row_count; row++) site.rows[row] = scan_list();
    }
}

Site* site_called(Number id) {
    Site* site = sites;
    while (site < sites + site_count && site->id != id) site++;
    if (site == sites + MOST_SITES) stop(3);
    if (site == sites + site_count) site->id = id, site->way = 'z', site_count++;
    return site;
}

// A site's id is 100 times its line, plus its rank among the sites of that line.
Site& site_at(const void* address, int source_line, char kind, const char* name) {
    begin();
    int id = 100 * source_line;
    for (Site* site = sites; site < sites + site_count; site++) {
        if (site->address == address && site->kind == kind) return *site;
        id += site->address && site->id / 100 == source_line;
    }
    Site& site = *site_called(id);
    site.address = address, site.kind = kind, site.low = LLONG_MAX, site.high = site.most = LLONG_MIN;
    snprintf(site.name, sizeof site.name, "%s", name);
    return site;
}

Bits mixed(Bits bits) {
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return bits ^ bits >> 31;
}

// A span of 0 stands for all 2^64 values.
Bits below(Bits span, Bits bits) { return span ? bits % span : bits; }

Bits dice(Bits span) { return below(span, mixed(state += 0x9E3779B97F4A7C15)); }

// The index-th of a shuffle of 0 to span - 1, with no table.
Bits shuffled(Bits index, Bits span, Bits key) {
    int width = span > 1 ? 64 - __builtin_clzll(span - 1) : span ? 1 : 64;
    Bits mask = ~0ULL >> (64 - width), bits = below(span, index);
    do {
        for (int step = 0; step < 3; step++) {
            bits = (bits * 0x9E3779B97F4A7C15 + mixed(key + step)) & mask;
            bits ^= bits >> (width / 2 + 1);
        }
    } while (span && bits >= span);
    return bits;
}

// Two numbers at once, counted from their lows. A graph is a tree first, and then has no edge twice.
void choose_pair(Site& site, Bits span, Bits& first, Bits& second) {
    enum { PATH, STAR, TREE, RING, RISING, WIDEST, CELLS };
    int shape = site.argument;
    Bits other = second_of_pair ? (Bits)second_of_pair->high - second_of_pair->low + 1 : span;
    Bits count = span - 1 > 1ULL << 31 ? 1ULL << 31 : span + (other == span + 1), index = site.index;
    auto parent = [&](Bits child) { return shape == STAR ? 0 : shape == TREE ? mixed(child + salt) % child : child - 1; };
    first = 0, second = count - 1;
    if (shape == CELLS) {
        other = other - 1 > 1ULL << 31 ? count : other;
        Bits cell = shuffled(index, count * other, salt);
        first = cell / other, second = cell % other;
    } else if (shape == WIDEST || count < 2) {
        return;
    } else if (shape == RISING) {
        first = dice(count - 1), second = first + 1 + dice(count - 1 - first);
    } else if (index + 1 < count) {
        first = parent(index + 1), second = index + 1;
    } else if (index + 1 == count && shape == RING) {
        first = count - 1, second = 0;
    } else {
        // Once every pair is used, they come again the other way round.
        for (bool is_new = false; !is_new;) {
            Bits lap = site.pairs_tried / (count * count), pair = shuffled(site.pairs_tried++, count * count, salt);
            first = pair / count, second = pair % count;
            bool closes_the_ring = shape == RING && first * second == 0 && first + second == count - 1;
            is_new = lap % 2 ? first > second && !(closes_the_ring && lap == 1) : first < second && parent(second) != first && !closes_the_ring;
        }
    }
}

// `letters` is the alphabet of a site of letters, which chooses a place in it.
Number choose(Site& site, Number low, Number high, const char* letters) {
    auto known = [&](Number value) -> Number {
        const char* place = letters ? strchr(letters, value) : 0;
        return letters ? (place ? place - letters : 0) : value;
    };
    auto any = [&](List list) { return list.length ? known(list.items[dice(list.length)]) : low; };
    if (is_ending && site.last.length) return known(site.last.items[site.col % site.last.length]);
    Bits span = (Bits)high - low + 1, index = site.index, first, second;
    List row = site.first_rows ? site.rows[site.row % site.first_rows] : List();
    Number argument = site.argument;
    switch (site.way) {
        case 'L': return low;
        case 'H': return high - argument;
        case 'K': return known(argument);
        case 'F': return high / argument;
        case 'C': return site_called(argument)->latest;
        case 'c': return site_called(argument)->latest - 1;
        case 'z': return (low > 0 ? low : 0) + dice(10);
        case 'O': return site.row_count ? any(site.rows[dice(site.row_count)]) : low;
        case 'Y': return row.length ? known(row.items[site.col % row.length]) : low;
        case 'E':
        case 'e':
            if (site.row < site.first_rows && site.col < row.length) return known(row.items[site.col]);
            return site.way == 'E' ? known(argument) : any(site.common);
        case 'A': return low + below(span, index + argument);
        case 'D': return high - below(span, index);
        case 'P': return low + shuffled(index, span, salt + site.id);
        case 'S': {
            Bits step = (span - 1) / latest_count;
            return step ? low + index % latest_count * step + dice(step) : low + index % latest_count * span / latest_count;
        }
        case 'X':
            if (site.row == site.col) return site.row_count ? known(site.rows[0].items[0]) : low;
            return low + argument + below(span - argument, mixed(salt + site.row * site.col + ((site.row + site.col) << 32)));
        case 'G': return previous >= low && previous < high ? previous + 1 + dice((Bits)high - previous) : high;
        case 'g': return previous > low && previous <= high ? low + dice((Bits)previous - low) : low;
        case 'N': return low + below(span, (Bits)previous - low + 1 + dice(span > 1 ? span - 1 : 1));
        case 'U':
            choose_pair(site, span, first, second);
            pending = second;
            return low + first;
        case 'V':
            second_of_pair = &site;
            return (site.low < low ? site.low : low) + pending;
        default: return low + dice(span);
    }
}

void move_on(Site& site) {
    if (site.id == loop_id && !is_reading) {
        for (Site* each = sites; each < sites + site_count; each++) each->index = each->pairs_tried = 0;
        if (has_sentinel && ++round > rounds) is_ending = 1;
    }
    site.col = site.index && site.line == line ? site.col + 1 : 0;
    site.row = site.index ? site.row + (site.line != line) : 0;
    site.line = line, latest_site = &site, progress++;
}

Number note(Site& site, Number value, Number low, Number high) {
    if (low < site.low) site.low = low;
    if (high > site.high) site.high = high;
    if (value > site.most) site.most = value;
    if (is_reading && logged++ < MOST_LOGGED) printf("%d %lld %lld\n", site.id, line, value);
    site.reads++, site.index++;
    return site.latest = value;
}

// Of a number, or of a word's length.
Number amount(Site& site, Number low, Number high) {
    if (low > high) stop(3);
    Number top = site.is_count && high > cap ? (low > cap ? low : cap) : high;
    Number value = choose(site, low, top, 0);
    value = value < low ? low : value > top ? top : value;
    if (has_sentinel && site.id == loop_id && !is_ending && site.last.length && value == site.last.items[0]) {
        value += value < high ? 1 : -1;
    }
    return value;
}

void put(char letter) {
    if (at >= most_bytes) stop(4);
    text[at++] = letter;
}

char sign(char letter) {
    begin();
    if (!is_reading) put(letter);
    else if (text[at] == letter) at++;
    else check(letter == '\n' && !text[at]);
    line += letter == '\n';
    return letter;
}

Number number(Site& site, Number low, Number high) {
    move_on(site);
    Number value;
    if (is_reading) {
        char* end;
        value = strtoll(text + at, &end, 10);
        if (end == text + at || value < low || value > high) stop(3);
        at = end - text;
    } else {
        value = amount(site, low, high);
        char digits[20], *last = digits;
        for (Bits left = value < 0 ? -(Bits)value : value; left || last == digits; left /= 10) *last++ = '0' + left % 10;
        if (value < 0) put('-');
        while (last > digits) put(*--last);
    }
    if (site.is_count && value > 0) latest_count = value;
    return previous = note(site, value, low, high);
}

// A pattern such as [1-9][0-9]{0,99}. With groups or choices, only words that were seen are used.
struct Shape {
    // An empty alphabet means the letters that were seen.
    char alphabets[8][130];
    int parts;
    Number shortest, longest;
};

bool parse(const char* form, Shape& shape) {
    shape.parts = 0, shape.shortest = 1, shape.longest = NO_LONGEST, shape.alphabets[0][0] = 0;
    if (!*form) return shape.parts = 1;
    while (*form) {
        if (strchr("(|.", *form) || shape.parts == 8) return false;
        bool is_in[256] = {}, is_class = *form == '[', is_negated = is_class && form[1] == '^';
        form += is_class;
        do {
            form += *form == '\\';
            unsigned char from = *form++, to = from;
            if (is_class && *form == '-' && form[1] && form[1] != ']') to = form[1], form += 2;
            for (int letter = from; letter <= to; letter++) is_in[letter] = true;
        } while (is_class && *form && *form != ']');
        form += is_class && *form;
        char* alphabet = shape.alphabets[shape.parts++];
        for (int letter = '!'; letter <= '~' && !is_negated; letter++) {
            if (is_in[letter]) *alphabet++ = letter;
        }
        *alphabet = 0;
        Number least = 1, most = 1;
        if (*form == '{') {
            char* end;
            least = most = strtoll(form + 1, &end, 10);
            if (*end == ',') most = end[1] == '}' ? (end++, NO_LONGEST) : strtoll(end + 1, &end, 10);
            form = end + (*end == '}');
        } else if (*form && strchr("+*?", *form)) {
            least = *form == '+', most = *form++ == '?' ? 1 : NO_LONGEST;
        }
        if (*form && (least != 1 || most != 1)) return false;
        // A blank word is too easily misread to blame anyone for.
        shape.shortest = shape.parts - 1 + least + (shape.parts + least == 1), shape.longest = shape.parts - 1 + most;
    }
    return true;
}

std::string word(const void* address, int source_line, const char* form, const char* name, bool is_a_line) {
    Site &length = site_at(address, source_line, 'l', name), &letters = site_at(address, source_line, 'c', name);
    static Shape shape;
    static std::string known_form = "(";
    static bool is_free;
    if (known_form != form) is_free = parse(form, shape), known_form = form;
    Number shortest = is_free ? shape.shortest : 0, longest = is_free ? shape.longest : 0, start = at;
    move_on(length);
    if (is_reading) {
        at += strcspn(text + at, is_a_line ? "\n" : " \n");
        note(length, at - start, shortest, longest);
        for (Number i = start; i < at; i++) note(letters, text[i], 0, 0);
    } else if (!is_free || length.way == 'W' || length.way == 'w' || (is_ending && letters.last.length)) {
        if (!letters.row_count) stop(3);
        List seen = letters.rows[length.way == 'w' && letters.first_rows ? length.index % letters.first_rows : dice(letters.row_count)];
        if (is_ending && letters.last.length) seen = letters.last;
        for (Number i = 0; i < seen.length; i++) put(seen.items[i]);
        note(length, seen.length, shortest, longest);
    } else {
        char seen[130] = {};
        for (Number row = 0; row < letters.row_count && !*shape.alphabets[shape.parts - 1]; row++) {
            for (Number i = 0; i < letters.rows[row].length; i++) {
                char letter = letters.rows[row].items[i];
                if (letter > ' ' && !strchr(seen, letter)) seen[strlen(seen)] = letter;
            }
        }
        for (Number i = 0, count = note(length, amount(length, shortest, longest), shortest, longest); i < count; i++) {
            const char* alphabet = shape.alphabets[i < shape.parts ? i : shape.parts - 1];
            if (!*alphabet && !*(alphabet = seen)) stop(3);
            move_on(letters);
            Number last = strlen(alphabet) - 1, place = choose(letters, 0, last, alphabet);
            put(alphabet[note(letters, place < 0 ? 0 : place > last ? last : place, 0, last)]);
        }
    }
    std::string whole(text + start, at - start);
    if (is_a_line) sign('\n');
    return whole;
}

bool is_at_the_end() {
    begin();
    return is_reading ? (round++, !text[at + strspn(text + at, " \n")]) : has_sentinel ? is_ending : ++round > rounds;
}

// Takes a name or a pattern in any form, and copies nothing.
struct Text {
    const char* letters;
    Text(const char* letters) : letters(letters) {}
    Text(const std::string& letters) : letters(letters.c_str()) {}
};

}  // namespace gridjudge

struct pattern {
    std::string form;
    pattern(const std::string& form) : form(form) {}
    operator gridjudge::Text() const { return form; }
};

#define GRIDJUDGE_HERE gridjudge::Text name = "", int line = __builtin_LINE()
#define GRIDJUDGE_SITE gridjudge::site_at(__builtin_return_address(0), line, 'n', name.letters)

struct InStream {
    int readInt(int low = INT_MIN, int high = INT_MAX, GRIDJUDGE_HERE) { return gridjudge::number(GRIDJUDGE_SITE, low, high); }
    long long readLong(long long low = LLONG_MIN, long long high = LLONG_MAX, GRIDJUDGE_HERE) {
        return gridjudge::number(GRIDJUDGE_SITE, low, high);
    }
    template <class T> std::vector<T> list(gridjudge::Site& site, int length, T low, T high) {
        std::vector<T> all(length);
        T* items = all.data();
        for (int i = 0; i < length; i++) {
            if (i) readSpace();
            items[i] = gridjudge::number(site, low, high);
        }
        return all;
    }
    std::vector<int> readInts(int length, int low = INT_MIN, int high = INT_MAX, GRIDJUDGE_HERE) {
        return list(GRIDJUDGE_SITE, length, low, high);
    }
    std::vector<long long> readLongs(int length, long long low = LLONG_MIN, long long high = LLONG_MAX, GRIDJUDGE_HERE) {
        return list(GRIDJUDGE_SITE, length, low, high);
    }
    std::string readToken(gridjudge::Text form = "", GRIDJUDGE_HERE) {
        return gridjudge::word(__builtin_return_address(0), line, form.letters, name.letters, false);
    }
    std::string readLine(gridjudge::Text form = "", GRIDJUDGE_HERE) {
        return gridjudge::word(__builtin_return_address(0), line, form.letters, name.letters, true);
    }
    char readChar(char letter) { return gridjudge::sign(letter); }
    char readSpace() { return gridjudge::sign(' '); }
    void readEoln() { gridjudge::sign('\n'); }
    void readEof() { gridjudge::begin(); }
    bool eof() { return gridjudge::is_at_the_end(); }
    bool seekEof() { return eof(); }
    void setTestCase(int) { gridjudge::test_cases++; }
} inf;

#define readInteger readInt
#define readWord readToken
#define readString readLine
#define ensure(holds) gridjudge::check(static_cast<bool>(holds))
#define ensuref(holds, ...) ensure(holds)
#define quitf(...) gridjudge::stop(3)

inline void registerValidation(int = 0, char** = 0) { gridjudge::begin(); }
inline void setTestCase(int number) { inf.setTestCase(number); }
inline void unsetTestCase() {}
inline bool isDigit(char letter) { return isdigit(letter); }

template <class T> std::string toString(const T& value) {
    std::ostringstream text;
    text << value;
    return text.str();
}
template <class T> std::string vtos(const T& value) { return toString(value); }

inline std::string format(const char* form, ...) {
    char text[1000];
    va_list values;
    va_start(values, form);
    vsnprintf(text, sizeof text, form, values);
    va_end(values);
    return text;
}
#endif
