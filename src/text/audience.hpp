#pragma once

namespace puri {

/// From now on, phrases leave out their PURI_IN_COMMAND parts. It is for a process that only serves the page.
void speak_to_the_page();

}  // namespace puri
