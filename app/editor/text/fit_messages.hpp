#pragma once

#include "authoring/motion/clips.hpp"
#include "authoring/place/auto_fit.hpp"
#include "editor/text/notices.hpp"

namespace spherefit::editor {

/// The gravest thing that the artist should know of a fit.
std::optional<Notice> remarkOn(const authoring::Fitted& fitted, const authoring::FitRequest& request,
                               const authoring::Clips& clips);

} // namespace spherefit::editor
