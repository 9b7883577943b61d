// The parts of a scene that are drawn with lines.
#pragma once

#include "authoring/judge/swing_verdict.hpp"
#include "editor/range/firing_range.hpp"
#include "editor/view/camera.hpp"
#include "render/scene.hpp"

namespace spherefit::ui {

/// Three dashed great circles, fainter on the far side.
void addWireSphere(std::vector<render::Line>& lines, const render::DrawnShape& shown, const editor::View& view,
                   const QColor& color);

void addMirrorPlane(std::vector<render::Line>& lines, const model::MirrorPlane& plane, const model::Bounds& bounds);

/// Its axis, and an arc over its range.
void addSwivel(std::vector<render::Line>& lines, const authoring::Clips::Turning& turning,
               const editor::Document& document, const glm::dmat4& world);

/// The joints that carry skin and those above them, without the helpers of the rig.
void addSkeleton(std::vector<render::Line>& lines, const model::Model& model, const glm::dmat4& world);

/// The trails of an attack's tips, and a line from the model's axis to the furthest.
void addSweptVolume(std::vector<render::Line>& lines, const authoring::SweptVolume& volume, const model::Model& model,
                    const glm::dmat4& world);

/// Bullets in flight, and the tracers of those that have arrived.
void addShots(std::vector<render::Line>& lines, const editor::FiringRange& range);

} // namespace spherefit::ui
