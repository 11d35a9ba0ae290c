/* The streams of requests and responses. Included by worker.c. */

static FILE *requests;
static FILE *responses;

/* Moves the protocol to private descriptors, so that the code cannot read or write it. */
static void open_channel(int shows_output) {
    int null_descriptor = open(NULL_DEVICE, O_RDWR);
    requests = fdopen(dup(0), "r");
    responses = fdopen(dup(1), "w");
    dup2(null_descriptor, 0);
    dup2(shows_output ? 2 : null_descriptor, 1);
    if (shows_output) setvbuf(stdout, NULL, _IONBF, 0);
    fputs("benchbook worker\n", responses);
    fflush(responses);
}

static void write_json_string(const char *text) {
    fputc('"', responses);
    for (; *text; text++) {
        unsigned char byte = (unsigned char)*text;
        fprintf(responses, byte < ' ' || byte == '"' || byte == '\\' ? "\\u%04x" : "%c", byte);
    }
    fputc('"', responses);
}

/* Responds with an error, and ends the process. `hint` may be null. */
__attribute__((noreturn)) static void send_failure(const char *message, const char *hint) {
    fputs("error {\"trace\":\"\",\"message\":", responses);
    write_json_string(message);
    if (hint) {
        fputs(",\"hint\":", responses);
        write_json_string(hint);
    }
    fputs("}\n", responses);
    fflush(responses);
    _exit(EXIT_FAILURE);
}
