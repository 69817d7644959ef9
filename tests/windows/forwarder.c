// Stands in for a tool of MinGW under Wine. It writes its command to a file beside itself, and waits for mingw.py to
// run Debian's cross tool of the same name.
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

static const wchar_t* file_named(const wchar_t* ending, wchar_t path[MAX_PATH]) {
    wchar_t self[MAX_PATH];
    GetModuleFileNameW(NULL, self, MAX_PATH);
    _snwprintf(path, MAX_PATH, L"%ls.%lu-%lu.%ls", self, GetCurrentProcessId(), GetCurrentThreadId(), ending);
    return path;
}

static void pass_on(const wchar_t* ending, FILE* stream) {
    wchar_t path[MAX_PATH];
    FILE* const file = _wfopen(file_named(ending, path), L"rb");
    // A real tool ends its lines as Windows does, which the stream's text mode sees to.
    for (int byte = 0; (byte = getc(file)) != EOF;) putc(byte, stream);
    fclose(file);
}

int wmain(int count, wchar_t** words) {
    wchar_t draft[MAX_PATH], path[MAX_PATH];
    _wremove(file_named(L"status", path));  // of an earlier process with this number
    FILE* const request = _wfopen(file_named(L"draft", draft), L"wb");
    wchar_t folder[MAX_PATH];
    GetCurrentDirectoryW(MAX_PATH, path);
    GetLongPathNameW(path, folder, MAX_PATH);
    words[0] = folder;
    for (int i = 0; i < count; ++i) fwrite(words[i], sizeof(wchar_t), wcslen(words[i]) + 1, request);
    fclose(request);
    MoveFileW(draft, file_named(L"request", path));

    FILE* reply = NULL;
    while ((reply = _wfopen(file_named(L"status", path), L"rb")) == NULL) Sleep(10);
    setvbuf(stderr, NULL, _IOFBF, 4096);
    pass_on(L"output", stdout);
    pass_on(L"errors", stderr);
    return getc(reply);
}
