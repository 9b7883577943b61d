#pragma once

#include "model/model.hpp"

namespace spherefit::model {

/// For a file with frames or a rig that Assimp passes over without a word: MD2 and its kin, IQM and .blend.
std::optional<Note> noteOnUnreadAnimation(std::string_view contents, const std::filesystem::path& file);

} // namespace spherefit::model
