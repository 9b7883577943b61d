// What the Edit menu does to the selection. Each is one undo step.
#pragma once

#include "authoring/parts/regroup.hpp"
#include "editor/document/document.hpp"

namespace spherefit::editor {

/// Such as "Sphere N", with the part's next free number.
SphereSpec namedShape(const PartSpec& part, const Shape& shape);

void reshapeSelection(Document& document, const QString& label, Document::Merge merge,
                      const std::function<Shape(const PlacedShape&)>& reshape);

/// Those that its shape is meant to fit.
model::MeshFilter meshesAround(const Document& document, const PlacedShape& placed);

void duplicateSelection(Document& document);

/// Deletes the selected spheres, and those selected parts whose mesh is gone.
void deleteSelection(Document& document);

void mirrorSelection(Document& document);
void nudgeSelection(Document& document, const glm::dvec3& step);
void growSelection(Document& document, float factor);
void centerSelectionInMesh(Document& document);
/// The faces of the selected boxes.
void snapSelectionToSurface(Document& document);

/// A sphere becomes a capsule the long way of the mesh.
void turnSelectionInto(Document& document, ShapeKind kind);
/// Into capsules, or if all are that already, into spheres.
void toggleCapsules(Document& document);

/// One capsule takes the place of the selected shapes, and their properties.
void joinSelection(Document& document);

/// The spheres stay where they are in model space.
void moveSelectionToPart(Document& document, Id part);

/// Into the one that was selected first.
authoring::Unmerged mergeSelectedParts(Document& document);
void resetSelectedParts(Document& document);
/// They become one part, which is selected.
void splitOffMeshes(Document& document, std::span<const model::Index> meshes, const QString& name);
void reassignPart(Document& document, Id orphan, Id heir);

void rename(Document& document, Id id, const QString& name);
void recolor(Document& document, const Selection& ids, std::optional<Color> color);
void setEnabled(Document& document, const Selection& parts, bool enabled);
void setLocked(Document& document, const Selection& spheres, bool locked);

/// A zone that is not there is added. With the empty name a part has none, and a shape its part's.
void setZone(Document& document, const Selection& ids, const std::string& zone);

void changeProperties(Document& document, const std::function<void(Properties&)>& change);

/// Each turns all on, unless all are on already.
void toggleLocks(Document& document);
void toggleParts(Document& document);
/// Of the selected parts.
void setGear(Document& document, bool isGear);

/// Finds the best plane across the axis.
void chooseMirrorAxis(Document& document, model::Axis axis);
void setBullets(Document& document, BulletDirections bullets);

/// By their names in the spec.
void removeClipFiles(Document& document, std::span<const std::string> names);

void selectAllSpheres(Document& document);

/// Hides all but the affected parts, or if they are alone already, shows everything.
void toggleIsolation(Document& document);

} // namespace spherefit::editor
