#include "os/windows/process/confinement.hpp"

#include <aclapi.h>
#include <sddl.h>

#include <string>

#include "os/process.hpp"

namespace puri::os {
namespace {

// It lives as long as puri does.
PSECURITY_DESCRIPTOR security_descriptor(const wchar_t* text) {
    PSECURITY_DESCRIPTOR descriptor = nullptr;
    require_call(
        ::ConvertStringSecurityDescriptorToSecurityDescriptorW(text, SDDL_REVISION_1, &descriptor, nullptr) != 0,
        "ConvertStringSecurityDescriptor");
    return descriptor;
}

}  // namespace

bool is_confinement_complete() {
    return false;
}

Handle low_integrity_token() {
    HANDLE opened = nullptr;
    require_call(
        ::OpenProcessToken(::GetCurrentProcess(),
                           TOKEN_DUPLICATE | TOKEN_QUERY | TOKEN_ADJUST_DEFAULT | TOKEN_ASSIGN_PRIMARY, &opened) != 0,
        "OpenProcessToken");
    const Handle ours(opened);
    require_call(::DuplicateTokenEx(ours.get(), 0, nullptr, SecurityImpersonation, TokenPrimary, &opened) != 0,
                 "DuplicateTokenEx");
    Handle token(opened);
    SID low{SID_REVISION, 1, {SECURITY_MANDATORY_LABEL_AUTHORITY}, {SECURITY_MANDATORY_LOW_RID}};
    TOKEN_MANDATORY_LABEL label{{&low, SE_GROUP_INTEGRITY}};
    require_call(::SetTokenInformation(token.get(), TokenIntegrityLevel, &label, sizeof label + sizeof low) != 0,
                 "SetTokenInformation");
    return token;
}

void open_to_low_integrity(const std::filesystem::path& folder) {
    static auto* const inherited_label = security_descriptor(L"S:(ML;OICI;NW;;;LW)");
    BOOL is_present = FALSE;
    BOOL is_default = FALSE;
    PACL label = nullptr;
    ::GetSecurityDescriptorSacl(inherited_label, &is_present, &label, &is_default);
    std::wstring name = folder.native();
    // It fails on a disk that has no labels, where none is needed.
    ::SetNamedSecurityInfoW(name.data(), SE_FILE_OBJECT, LABEL_SECURITY_INFORMATION, nullptr, nullptr, nullptr, label);
}

SECURITY_ATTRIBUTES open_to_low_integrity() {
    // With no list of users in it, the object gets the default list of our token.
    static auto* const label = security_descriptor(L"S:(ML;;NW;;;LW)");
    return {sizeof(SECURITY_ATTRIBUTES), label, FALSE};
}

}  // namespace puri::os
