#include <cerrno>
#include <exception>
#include <new>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "core/without_gmp.hpp"
#include "os/desktop.hpp"
#include "os/terminal.hpp"
#include "text/display.hpp"
#include "text/phrases/command_line.hpp"

int main(int count, char** words) {
    using namespace puri;
    os::prepare_standard_streams();

    cli::Console console;
    try {
        const cli::Status status = count == 1 && os::was_double_clicked(words[0])
                                       ? cli::open_by_double_click(console)
                                       : cli::dispatch(std::vector<std::string>(words + 1, words + count), console);
        console.out.flush();
        return static_cast<int>(status);
    } catch (const io::ClosedPipe&) {
        return static_cast<int>(cli::Status::done);
    } catch (const Failure& failure) {
        console.last_word(failure.text());
    } catch (const core::NeedsGmp&) {
        console.last_word(say::big_numbers_left_out());
    } catch (const std::bad_alloc&) {
        console.last_word(system_reason(ENOMEM));
    } catch (const std::exception& error) {
        console.last_word(say::unexpected_error(printable(error.what())));
    }
    return static_cast<int>(cli::Status::error);
}
