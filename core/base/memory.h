#pragma once

namespace onefold {

/// From now on a large block goes back to the system when it is freed. Otherwise glibc keeps such blocks for the thread
/// that freed them, and a pool of threads comes to hold many times what is in use.
void returnLargeBlocksWhenFreed();

/// Gives the pages that hold only freed small blocks back too. It takes milliseconds.
void returnFreePages();

} // namespace onefold
