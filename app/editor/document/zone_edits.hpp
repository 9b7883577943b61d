// What is done to zones as a whole. Each is one undo step.
#pragma once

#include "authoring/parts/zoning.hpp"
#include "editor/document/document.hpp"

namespace spherefit::editor {

/// False if there is no body to be found.
bool makeZones(Document& document, authoring::Zoning zoning);

/// It takes in what is selected.
void addZone(Document& document);

/// The empty name removes it.
void renameZone(Document& document, const std::string& from, const std::string& to);

void changeZone(Document& document, const QString& label, const std::string& name,
                const std::function<void(ZoneSpec&)>& change);
void removeAllZones(Document& document);

/// For zone `index` as the score counts them.
QString nameOfZone(const Spec& spec, std::size_t index);

/// Grey for none.
Color colorOfZone(const Spec& spec, const std::string& name);

} // namespace spherefit::editor
