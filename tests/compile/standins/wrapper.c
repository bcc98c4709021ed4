/* Stands in for cl.exe, its helpers, nvcc.exe, sccache.exe and vswhere.exe, by its own name. The
 * compilers hand their work on to MinGW's gcc. Each call is added to the file STANDIN_LOG. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

static int run(const char *program, char *arguments) {
    static char line[32768];
    STARTUPINFOA start = {sizeof start};
    PROCESS_INFORMATION child;
    DWORD code;
    snprintf(line, sizeof line, "%s %s", program, arguments);
    if (!CreateProcessA(NULL, line, NULL, NULL, TRUE, 0, NULL, NULL, &start, &child)) return 99;
    WaitForSingleObject(child.hProcess, INFINITE);
    GetExitCodeProcess(child.hProcess, &code);
    return code;
}

static void drop(char *arguments, const char *text) {
    for (char *at; (at = strstr(arguments, text));) memset(at, ' ', strlen(text));
}

static const char *variable(const char *name) { return getenv(name) ? getenv(name) : ""; }

int main(int argc, char **argv) {
    const char *name = strrchr(_pgmptr, '\\') + 1;
    char *line = strdup(GetCommandLineA());
    char *arguments = *line == '"' ? strchr(line + 1, '"') + 1 : line + strcspn(line, " ");
    int asks_version = argc == 2 && !strcmp(argv[1], "--version");
    FILE *log = getenv("STANDIN_LOG") ? fopen(getenv("STANDIN_LOG"), "a") : NULL;
    if (log) {
        fprintf(log, "%s%s\n", name, arguments);
        fclose(log);
    }
    /* The installation awaits a restart, so only -all lists it. */
    if (!strcmp(name, "vswhere.exe"))
        return puts(strstr(arguments, " -all") ? variable("STANDIN_STUDIO") : "") < 0;
    if (!strcmp(name, "vctip.exe")) return Sleep(900000), 0;
    if (!strcmp(name, "mspdbsrv.exe")) return !*variable("_MSPDBSRV_ENDPOINT_");
    if (!strcmp(name, "sccache.exe")) {
        if (asks_version) return puts("sccache 0.10.0") < 0;
        if (argv[1][0] != '-') return run(arguments + strspn(arguments, " "), "");
        /* A careless tool, which prints a secret. */
        return printf("sccache %s: bucket=%s dir=%s key=%s\n", argv[1], variable("SCCACHE_BUCKET"),
                      variable("SCCACHE_DIR"), variable("AWS_SECRET_ACCESS_KEY")) < 0;
    }
    if (!strcmp(name, "nvcc.exe")) {
        if (asks_version) return puts("Cuda compilation tools, release 11.3, V11.3.109") < 0;
        drop(arguments, "--use-local-env");
        drop(arguments, "-Xcompiler=");
        return run("cl.exe -x c", arguments);
    }
    drop(arguments, "/utf-8");
    drop(arguments, "/Brepro");
    static char all[32768];
    snprintf(all, sizeof all, "%s %s", arguments, variable("STANDIN_FLAGS"));
    return run("gcc.exe", all);
}
