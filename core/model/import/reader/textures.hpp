// Images as the editor can show them without a plug-in: PNG and JPEG as they are, and the rest decoded.
#pragma once

#include "model/model.hpp"

namespace spherefit::model {

/// Each gives nothing for an image that cannot be decoded.
std::optional<Texture> textureOfBytes(std::string_view bytes);
std::optional<Texture> textureOfFile(const std::filesystem::path& file);

} // namespace spherefit::model
