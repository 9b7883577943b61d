#include "model/import/reader/collada.hpp"

#include <pugixml.hpp>
#include <set>
#include <sstream>

namespace spherefit::model {

std::optional<std::string> withAnimationsJoined(std::string_view collada) {
    pugi::xml_document document;
    if (!document.load_buffer(collada.data(), collada.size(), pugi::parse_default, pugi::encoding_utf8))
        return std::nullopt;
    pugi::xml_node root = document.child("COLLADA");
    if (root.select_node("library_animation_clips/animation_clip")) return std::nullopt;
    std::set<std::string_view> targets;
    for (const pugi::xpath_node& channel : root.select_nodes("library_animations//channel"))
        if (!targets.insert(channel.node().attribute("target").value()).second) return std::nullopt;

    const pugi::xpath_node_set libraries = root.select_nodes("library_animations");
    const pugi::xpath_node_set pieces = root.select_nodes("library_animations//animation/*[not(self::animation)]");
    pugi::xml_node joined = root.append_child("library_animations").append_child("animation");
    for (const pugi::xpath_node& piece : pieces) joined.append_move(piece.node());
    for (const pugi::xpath_node& library : libraries) root.remove_child(library.node());
    std::ostringstream text;
    document.save(text, "", pugi::format_raw);
    return std::move(text).str();
}

} // namespace spherefit::model
