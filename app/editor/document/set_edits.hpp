// What is done to sets and their windows. Each is one undo step.
#pragma once

#include "authoring/motion/windows.hpp"
#include "editor/document/document.hpp"

#include <set>

namespace spherefit::editor {

/// The clip at hand, if a game plays it.
std::optional<std::size_t> clipForWindows(const Document& document);

/// The indices of that set's windows in the clip at hand.
std::vector<std::size_t> windowsAtHand(const Document& document, std::string_view set);

/// Those that windows name, and the model lacks.
std::set<std::string> lostClipsOf(const Document& document);

/// Gives what is selected that role, in a set of its own or in the one that it has, and proposes a window in the clip
/// at hand. An item goes over whole, and a body keeps its shapes and gets copies. Returns the set; nothing if there is
/// no room for one.
std::optional<std::string> giveRole(Document& document, SetRole role);

/// In the clip at hand. One of the body makes a stretch that cannot be hit.
void addProposedWindow(Document& document, const std::string& set);

/// A stance, say. It takes in what is selected, and is as `giveRole`.
std::optional<std::string> addSet(Document& document);

/// With the empty name a part is in the body, and a shape in its part's set.
void putInSet(Document& document, const std::string& set);

/// The empty name removes it. False if another has that name.
bool renameSet(Document& document, const std::string& from, const std::string& to);

void changeSet(Document& document, const QString& label, const std::string& name,
               const std::function<void(SetSpec&)>& change);
void changeWindow(Document& document, const QString& label, std::size_t window,
                  const std::function<void(WindowSpec&)>& change);
void removeWindow(Document& document, std::size_t window);

/// Those of a clip that is gone go to another, or without one are removed.
void moveLostWindows(Document& document, const std::string& lostClip, std::optional<std::size_t> clip);

QString nameOfRole(SetRole role);

} // namespace spherefit::editor
