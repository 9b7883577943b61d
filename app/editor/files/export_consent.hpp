// The places outside a spec's project to which the artist has let it export, on this computer.
#pragma once

#include "operations/export.hpp"

namespace spherefit::editor {

operations::ConsentTo rememberedConsent(const std::filesystem::path& specFile);
void rememberConsent(const std::filesystem::path& file, const std::filesystem::path& specFile);

} // namespace spherefit::editor
