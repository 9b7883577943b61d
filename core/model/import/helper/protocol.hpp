// How importModel calls the helper: `spherefit-import FILE LIMIT... [--clips]`. What it answers is in
// model/import/reply.hpp.
#pragma once

#include <array>

#include "model/import/import_limits.hpp"

namespace spherefit::model {

inline constexpr std::array limitArguments{&ImportLimits::fileMebibytes,   &ImportLimits::triangles,
                                           &ImportLimits::parts,           &ImportLimits::nodeDepth,
                                           &ImportLimits::memoryMebibytes, &ImportLimits::seconds};

/// Asks for a ClipFile instead of a Model.
inline constexpr const char* clipsArgument = "--clips";

/// Not standard output, to which some of Assimp's importers print.
constexpr int replyDescriptor = 3;

constexpr int outOfMemoryStatus = 71;

} // namespace spherefit::model
