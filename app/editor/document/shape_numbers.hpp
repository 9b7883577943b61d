// A shape as the numbers that the inspector shows and takes.
#pragma once

#include "editor/document/draft.hpp"

namespace spherefit::editor {

enum class NumberSpace { Percentages, Model };

/// In the inspector's order. A capsule's length includes its round ends. A box's angles are degrees, of which that
/// about z is first and that about y last; beside the percentages they are in its node's space.
enum class ShapeNumber { X, Y, Z, Radius, EndX, EndY, EndZ, Length, SizeX, SizeY, SizeZ, AngleX, AngleY, AngleZ };
inline constexpr int shapeNumbers = static_cast<int>(ShapeNumber::AngleZ) + 1;

/// It must stay above 0.
bool isSize(ShapeNumber number);

/// Nothing if its kind has no such number.
std::optional<float> numberOf(const Draft& draft, const PlacedShape& placed, NumberSpace space, ShapeNumber number);

/// Of a shape that has that number.
void setNumber(Draft& draft, const PlacedShape& placed, NumberSpace space, ShapeNumber number, float value);

} // namespace spherefit::editor
