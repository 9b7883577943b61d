#pragma once

#include "model/import/reader/scene_facts.hpp"

namespace spherefit::model {

/// Any format but FBX and glTF 2. Throws ImportError.
SourceScene readWithAssimp(std::string contents, const ReadRequest& request);

} // namespace spherefit::model
