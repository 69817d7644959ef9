// Keeps a child from changing anything outside its working folder, and from starting a process. It is for code that
// puri has edited, which may reach statements that the learner's own file never runs.
#pragma once

namespace puri::process {

/// An errno value if this kernel cannot confine a process, and otherwise 0.
[[nodiscard]] int why_confinement_fails();

/// Confines this process, and whatever program it becomes. It allocates nothing, so it may follow a fork.
/// Returns false, with errno set, if the kernel refuses.
[[nodiscard]] bool confine_to_working_folder();

}  // namespace puri::process
