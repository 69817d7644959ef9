#include "os/desktop.hpp"

#include <windows.h>
// These two need the one above.
#include <shellapi.h>
#include <shlobj.h>

#include <array>
#include <cstdint>

#include "os/file.hpp"
#include "os/terminal.hpp"
#include "os/windows/wide_text.hpp"

namespace puri::os {
namespace {

// Only its user may read what is below it, and it does not follow them to other machines.
std::filesystem::path local_data_folder() {
    std::array<wchar_t, MAX_PATH> folder{};
    ::SHGetFolderPathW(nullptr, CSIDL_LOCAL_APPDATA, nullptr, SHGFP_TYPE_CURRENT, folder.data());
    return std::filesystem::path(folder.data()) / "puri";
}

}  // namespace

bool open_in_browser(const std::string& address) {
    constexpr std::intptr_t greatest_error = 32;
    // The handler of an address may be a COM object.
    const HRESULT com = ::CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE);
    HINSTANCE result = ::ShellExecuteW(nullptr, L"open", to_utf16(address).c_str(), nullptr, nullptr, SW_SHOWNORMAL);
    if (SUCCEEDED(com)) ::CoUninitialize();
    return reinterpret_cast<std::intptr_t>(result) > greatest_error;
}

// Explorer makes a console for puri alone, while a shell shares its own. An editor would have given a pipe.
bool was_double_clicked(std::string_view /*called_as*/) {
    std::array<DWORD, 2> processes{};
    return ::GetConsoleProcessList(processes.data(), processes.size()) == 1 && is_terminal(standard_input);
}

Language desktop_language() {
    return PRIMARYLANGID(::GetUserDefaultUILanguage()) == LANG_KOREAN ? Language::korean : Language::english;
}

std::filesystem::path state_folder() {
    return local_data_folder() / "state";
}

std::filesystem::path cache_folder() {
    return local_data_folder() / "cache";
}

}  // namespace puri::os
