#pragma once

#include "editor/jobs/timeline.hpp"
#include "editor/range/duel.hpp"
#include "editor/view/camera.hpp"

class QPainter;

namespace spherefit::editor {

/// How far each attack reaches, and where a duel's swing lands.
void paintSwing(QPainter& painter, const View& view, const glm::dmat4& world, const Timeline& timeline,
                const Duel& duel);

} // namespace spherefit::editor
