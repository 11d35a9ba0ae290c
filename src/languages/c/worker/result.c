/* Stores the last value that an inspected call keeps, for the `agree` option. Included by worker.c.
 *
 * A value is a sequence of numbers and text. The numbers are sent whole, so that benchbook can apply a
 * tolerance: the first as text, and any others in a file of floats. The value's text, with the positions
 * of the numbers in it, is sent as a digest. */

#ifndef COMPARABLE_TYPES_HINT
#define COMPARABLE_TYPES_HINT "end the case by keeping an integer, a `float` or a `double`, such as a checksum"
#endif

/* The parameters of the 64-bit FNV-1a hash. */
#define FNV_OFFSET_BASIS 0xcbf29ce484222325ULL
#define FNV_PRIME 0x100000001b3ULL
/* Stands for a number in the digest. No byte of text has this value. */
#define NUMBER_MARKER 0x100
#define MAX_SHOWN_LENGTH 60
/* This many numbers fit in a pipe's buffer as text, so that sending them does not block. */
#define MAX_TEXT_NUMBERS 1024
/* The size of a buffer that holds any number as text. */
#define NUMBER_TEXT_SIZE 32

enum NumberType { SIGNED_NUMBER, UNSIGNED_NUMBER, FLOAT_NUMBER };

/* Formatted only when the response is sent, since a loop may keep millions of values. */
struct Number {
    enum NumberType type;
    unsigned long long integer;
    /* For an integer, the nearest float. */
    double real;
};

int bb_is_inspecting;
static __thread int is_main_thread;

static struct {
    int is_present;
    int is_rejected;
    struct Number *numbers;
    size_t number_count;
    size_t number_capacity;
    unsigned long long digest;
    /* The first symbols of the digest, for error messages. */
    unsigned outline[MAX_SHOWN_LENGTH];
    size_t outline_length;
} result;

/* Discards the stored value. Returns 0 on other threads, whose values are not the call's result. */
int bb_begin_result(void) {
    if (!is_main_thread) return 0;
    result.is_present = 1;
    result.is_rejected = 0;
    result.number_count = result.outline_length = 0;
    result.digest = FNV_OFFSET_BASIS;
    return 1;
}

static void add_symbol(unsigned symbol) {
    result.digest = (result.digest ^ symbol) * FNV_PRIME;
    if (result.outline_length < MAX_SHOWN_LENGTH) result.outline[result.outline_length++] = symbol;
}

static void add_number(enum NumberType type, unsigned long long integer, double real) {
    struct Number number = {type, integer, real};
    if (result.number_count == result.number_capacity) {
        result.number_capacity = 2 * result.number_capacity + 1;
        result.numbers = (struct Number *)realloc(result.numbers, result.number_capacity * sizeof number);
        if (!result.numbers) send_failure("out of memory while storing the result for `agree`", NULL);
    }
    result.numbers[result.number_count++] = number;
    add_symbol(NUMBER_MARKER);
}

void bb_add_signed(long long number) { add_number(SIGNED_NUMBER, (unsigned long long)number, (double)number); }
void bb_add_unsigned(unsigned long long number) { add_number(UNSIGNED_NUMBER, number, (double)number); }
void bb_add_float(double number) { add_number(FLOAT_NUMBER, 0, number); }

void bb_add_text(const char *text, size_t length) {
    for (size_t index = 0; index < length; index++) add_symbol((unsigned char)text[index]);
}

void bb_reject_value(int unused) {
    (void)unused;
    result.is_rejected = 1;
}

/* The text is valid until the next call. */
static const char *format_number(const struct Number *number) {
    static char text[NUMBER_TEXT_SIZE];
    switch (number->type) {
    case SIGNED_NUMBER: snprintf(text, sizeof text, "%lld", (long long)number->integer); break;
    case UNSIGNED_NUMBER: snprintf(text, sizeof text, "%llu", number->integer); break;
    case FLOAT_NUMBER: snprintf(text, sizeof text, "%.17g", number->real); break;
    }
    return text;
}

static void write_shown_text(void) {
    char text[MAX_SHOWN_LENGTH + NUMBER_TEXT_SIZE + sizeof "..."] = "";
    const struct Number *next_number = result.numbers;
    size_t length = 0;
    for (size_t index = 0; index < result.outline_length && length < MAX_SHOWN_LENGTH; index++) {
        char character[] = {(char)result.outline[index], '\0'};
        const char *part = result.outline[index] == NUMBER_MARKER ? format_number(next_number++) : character;
        length += (size_t)snprintf(text + length, sizeof text - length, "%s", part);
    }
    if (length >= MAX_SHOWN_LENGTH) snprintf(text + length, sizeof text - length, "...");
    write_json_string(text);
}

/* Whether `number` is an integer that no float equals. */
static int is_rounded(const struct Number *number) {
    int is_negative = number->type == SIGNED_NUMBER && number->real < 0;
    unsigned long long magnitude = is_negative ? -number->integer : number->integer;
    return magnitude != 0 && magnitude >> __builtin_ctzll(magnitude) >> __DBL_MANT_DIG__ != 0;
}

/* Writes the numbers after the first MAX_TEXT_NUMBERS, and returns a digest of those that it rounds. */
static unsigned long long write_floats_file(void) {
    unsigned long long digest = FNV_OFFSET_BASIS;
    char path[FILENAME_MAX];
    FILE *file;
    if (result.number_count <= MAX_TEXT_NUMBERS) return digest;
    snprintf(path, sizeof path, "%s/../floats", getenv("BENCHBOOK_TMP"));
    file = fopen(path, "wb");
    if (!file) send_failure("cannot create the file of the result for `agree`", NULL);
    for (size_t index = MAX_TEXT_NUMBERS; index < result.number_count; index++) {
        const struct Number *number = &result.numbers[index];
        if (fwrite(&number->real, sizeof number->real, 1, file) != 1) break;
        digest = (digest ^ (is_rounded(number) ? number->integer : 0)) * FNV_PRIME;
    }
    if (ferror(file) || fclose(file) != 0) send_failure("cannot write the file of the result for `agree`", NULL);
    return digest;
}

static void send_inspection(double call_seconds) {
    unsigned long long exact_digest = result.is_present ? write_floats_file() : 0;
    if (result.is_rejected)
        send_failure("`agree` cannot compare the type of the last value that this case keeps",
                     COMPARABLE_TYPES_HINT);
    fprintf(responses, "ok {\"time\":%.9e", call_seconds);
    if (result.is_present) {
        fputs(",\"result\":{\"numbers\":[", responses);
        for (size_t index = 0; index < result.number_count && index < MAX_TEXT_NUMBERS; index++)
            fprintf(responses, "%s\"%s\"", index ? "," : "", format_number(&result.numbers[index]));
        fprintf(responses, "],\"exact_digest\":\"%llx\",\"rest\":\"%llx\",\"shown\":", exact_digest,
                result.digest);
        write_shown_text();
        fputs("}", responses);
    }
    fputs("}\n", responses);
}
