#include <chrono>
#include <cstdio>
#include <numeric>
#include <thread>
#include <tuple>

#include "cli/check_call.hpp"
#include "cli/command.hpp"
#include "os/desktop.hpp"
#include "process/interrupt.hpp"
#include "server/contact_file.hpp"
#include "server/page.hpp"
#include "server/server.hpp"
#include "text/audience.hpp"
#include "text/display.hpp"
#include "text/phrases/check.hpp"
#include "text/phrases/command_line.hpp"
#include "text/phrases/open.hpp"
#include "text/words.hpp"

namespace puri::cli {
namespace {

using server::Invitation;
using server::Port;

// A browser keeps drafts by port, so they are always tried in the same order.
std::vector<Port> ports_to_try(const Arguments& arguments) {
    constexpr Port usual_port = 12905;
    constexpr Port least_port = 1024;  // browsers refuse many of those below
    if (const std::optional<std::string> text = arguments.value("port")) {
        const std::optional<Port> port = parse_digits<Port>(*text);
        if (!port || (*port != 0 && *port < least_port)) arguments.reject("port", say::port_wanted());
        return {port.value_or(0)};
    }
    std::vector<Port> ports(10);
    std::iota(ports.begin(), ports.end(), usual_port);
    return ports;
}

class Opening {
public:
    Opening(const Arguments& arguments, Console& console)
        : ports_(ports_to_try(arguments)),
          wants_browser_(!arguments.has("no-browser")),
          console_(&console),
          server_(server::built_in_page(), {build_settings(arguments, cache_), console.threads}) {}

    // If it serves the page itself, only Ctrl-C ends it.
    void run() {
        if (joins_another_run()) return;
        speak_to_the_page();
        for (const Port port : ports_) {
            if (server_.listen(port)) serve();
            // Two starts may come at once. The one that got the port needs a moment to say so.
            if (port == ports_.front()) std::this_thread::sleep_for(std::chrono::milliseconds(300));
            if (joins_another_run()) return;
        }
        throw Failure(say::cannot_listen(ports_.front()));
    }

private:
    [[nodiscard]] std::optional<Invitation> invitation_from_another_run() const {
        for (const Port port : ports_) {
            const std::optional<server::Contact> contact = server::recorded_contact(contacts_, port);
            if (std::optional<Invitation> found = contact ? invitation_from(*contact) : std::nullopt) return found;
        }
        return std::nullopt;
    }

    [[nodiscard]] bool joins_another_run() const {
        const std::optional<Invitation> invitation = invitation_from_another_run();
        if (!invitation) return false;
        console_->note(say::already_open());
        show(*invitation);
        return true;
    }

    [[noreturn]] void serve() {
        const server::Contact contact = server_.contact();
        std::optional<server::ContactFile> file;
        try {
            file.emplace(contacts_, contact);
        } catch (const Failure& failure) {
            console_->note(say::run_not_recorded(failure.text()));
        }
        if (ports_.front() != 0 && ports_.front() != contact.port)
            console_->note(say::other_port_used(ports_.front(), contact.port));
        show(server_.invitation());
        console_->note(say::how_to_quit());
        while (true) {
            process::throw_if_interrupted();
            std::this_thread::sleep_for(std::chrono::milliseconds(100));
        }
    }

    void show(const Invitation& invitation) const {
        console_->print_if_wanted(invitation.for_the_user + '\n');
        const bool has_opened = wants_browser_ && os::open_in_browser(invitation.for_a_browser);
        console_->note(has_opened ? say::page_opens() : say::open_the_address());
    }

    std::vector<Port> ports_;
    bool wants_browser_;
    Console* console_;
    std::filesystem::path contacts_ = os::state_folder() / "open";
    process::Cache cache_{os::cache_folder()};
    server::Server server_;
};

Status run_open(Arguments& arguments, Console& console) {
    if (!arguments.operands().empty())
        throw Failure(say::open_takes_no_operand(in_quotes(arguments.operands().front())));
    const process::DeferredInterrupts until_cleared_away;
    Opening opening(arguments, console);
    if (server::built_in_page().empty()) throw Failure(say::page_not_built_in());
    opening.run();
    return Status::done;
}

}  // namespace

Command open_command() {
    return {.name = "open",
            .operands = "[--port N] [--no-browser]",
            .summary = say::open_summary,
            .details = say::open_details,
            .options = {{"port", "N", say::port_option},
                        {"no-browser", "", say::no_browser_option},
                        {"python", "PROGRAM", say::python_option}},
            .examples = {"puri open", "puri open --port 8000 --no-browser"},
            .run = run_open};
}

Status open_by_double_click(Console& console) {
    try {
        return dispatch(std::vector<std::string>{"open"}, console);
    } catch (const Failure& failure) {
        console.last_word(failure.text());
    } catch (const std::exception& error) {
        console.last_word(say::unexpected_error(printable(error.what())));
    }
    console.last_word(say::press_enter_to_close());
    std::ignore = std::getchar();
    return Status::error;
}

}  // namespace puri::cli
