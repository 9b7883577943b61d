// What a spec's sets mean for the tools.
#pragma once

#include "spherefit/message.hpp"
#include "spherefit/sets.hpp"

namespace spherefit::authoring {

/// Live as the spec stands, and no attack.
bool stopsBullets(const Spec& spec, const PartSpec& part, const SphereSpec& shape);

/// Such as a sword. Bullets are meant to pass its mesh.
bool onlyAttacks(const Spec& spec, const PartSpec& part);

/// Gear, an attack or a block: the body is fitted without it, and it is fitted to its own mesh.
bool isFittedApart(const Spec& spec, const PartSpec& part);

/// With its sets on at first as they are at that time of the clip.
Spec withWindowsAt(Spec spec, std::string_view clip, double time);

/// Adds it unless one has its name. False if there is no room.
bool declareSet(Spec& spec, const SetSpec& set);

/// The empty name removes it with its windows, and its shapes go back to their parts' sets or to the body.
void renameSet(Spec& spec, std::string from, const std::string& to);

/// On what was most likely typed in error, though the format allows it.
std::vector<Message> notesOnSets(const Spec& spec);

} // namespace spherefit::authoring
