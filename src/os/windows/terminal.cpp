#include "os/terminal.hpp"

#include <fcntl.h>
#include <io.h>

#include "os/file.hpp"
#include "os/windows/console.hpp"
#include "os/windows/descriptors.hpp"

namespace puri::os {

// Otherwise the C library would write CR LF, and stop reading at a Ctrl-Z.
void prepare_standard_streams() {
    for (const int stream : {standard_input, standard_output, standard_error}) ::_setmode(stream, _O_BINARY);
}

// _isatty() would take NUL for one.
bool is_terminal(int descriptor) {
    HANDLE stream = handle_of_descriptor(descriptor);
    DWORD mode = 0;
    return ::GetFileType(stream) == FILE_TYPE_CHAR && ::GetConsoleMode(stream, &mode) != 0;
}

bool obeys_escapes(int descriptor) {
    return ObeyedEscapes(handle_of_descriptor(descriptor)).is_granted();
}

std::optional<std::size_t> terminal_width(int descriptor) {
    CONSOLE_SCREEN_BUFFER_INFO screen{};
    if (::GetConsoleScreenBufferInfo(handle_of_descriptor(descriptor), &screen) == 0) return std::nullopt;
    return screen.srWindow.Right - screen.srWindow.Left + 1;
}

}  // namespace puri::os
