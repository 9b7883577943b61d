#include <algorithm>
#include <regex>

#include "model/clip_file.hpp"
#include "model/names.hpp"
#include "model/pose.hpp"
#include "model/retarget/rebaking.hpp"
#include "model/text.hpp"

namespace spherefit::model {
namespace {

/// What a program calls a clip that nobody has named. Blender puts the rig before it, and the layer after.
bool isStockClipName(const std::string& name) {
    static const std::regex stock(
        R"((.*\|)?(mixamo[._]com|(unreal |default )?take|scene|clip|anim(ation|stack)?(_animation)?|(armature)?action|)"
        R"(combinedanim|motion|default|untitled)?[-_. \d]*(\|(base ?)?layer\d*)?)",
        std::regex::icase);
    constexpr std::size_t longestStockName = 200; // Matching takes stack for each character.
    return name.size() <= longestStockName && std::regex_match(name, stock);
}

/// Whether the file's name says more than that of its only clip: the exporter, the character or the file gave that, or
/// another clip has it too.
bool fileNamesItBetter(const Clip& clip, const ClipFile& clipFile, const Model& model) {
    if (std::ranges::count_if(clipFile.clips, [](const Clip& any) { return !any.tracks.empty(); }) > 1) return false;
    const std::string stem = lowerAscii(toUtf8(clipFile.file.stem()));
    const std::string name = lowerAscii(clip.name);
    const auto hasItsName = [&](const Clip& other) { return other.name == clip.name || other.formerName == clip.name; };
    if (name == "sceneexport" || name == "export") return true;
    return stem.find('@') != std::string::npos &&
           (name == stem || name == stem.substr(0, stem.find('@')) || std::ranges::any_of(model.clips, hasItsName));
}

std::string clipNameFrom(const std::filesystem::path& file) {
    const std::string stem = toValidUtf8(toUtf8(file.stem()));
    const std::string afterAt = stem.substr(stem.rfind('@') + 1);
    return afterAt.empty() ? stem : afterAt;
}

std::vector<Showing> showingsOn(const Model& model, const Clip& clip, const ClipFile& clipFile) {
    if (clip.showings.empty()) return {};
    const std::vector<std::optional<Index>> theirs =
        namesakes(model.nodes, clipFile.nodes, std::vector<bool>(clipFile.nodes.size()));
    std::vector<Showing> showings;
    for (const Showing& showing : clip.showings)
        if (const auto own = std::ranges::find(theirs, showing.node); own != theirs.end())
            showings.push_back({static_cast<Index>(own - theirs.begin()), showing.keys});
    return showings;
}

} // namespace

void addClips(Model& model, const ClipFile& clipFile) {
    if (std::ranges::all_of(clipFile.clips, [](const Clip& clip) { return clip.tracks.empty(); }))
        throw ImportError(ImportError::Kind::NoClips, clipFile.file);
    const Matching matching = matchNodes(model, clipFile);
    const Conversion conversion = findConversion(model, clipFile, matching);

    if (model.skin.bones.empty()) model.skin = rigidSkinOf(model);
    UniqueNames names;
    for (const Clip& clip : model.clips) {
        names.next(clip.name);
        if (!clip.formerName.empty()) names.next(clip.formerName);
    }
    for (const Clip& clip : clipFile.clips) {
        if (clip.tracks.empty()) continue;
        const std::string ofFile = clipNameFrom(clipFile.file);
        const auto unlessStock = [&](const std::string& given) { return isStockClipName(given) ? ofFile : given; };
        const std::string wanted = fileNamesItBetter(clip, clipFile, model) ? ofFile : unlessStock(clip.name);
        const std::string wantedOnce = unlessStock(clip.formerName.empty() ? clip.name : clip.formerName);
        const std::string formerName = wantedOnce == wanted ? std::string() : names.next(wantedOnce);
        const std::string name = names.next(wanted);
        RebakedClip rebaked = rebake(clip, model, clipFile, matching.pairs, conversion);
        model.clips.push_back(
            {name, clip.duration, std::move(rebaked.tracks), formerName, false, showingsOn(model, clip, clipFile)});
        const auto says = [&](Note::Kind kind) {
            return std::ranges::any_of(clipFile.notes,
                                       [&](const Note& note) { return note.kind == kind && note.name == clip.name; });
        };
        if (says(Note::Kind::MorphingClip)) model.notes.push_back({.kind = Note::Kind::MorphingClip, .name = name});
        if (rebaked.lostShear || says(Note::Kind::ApproximateClip))
            model.notes.push_back({.kind = Note::Kind::ApproximateClip, .name = name});
    }

    const std::string fileName = toValidUtf8(toUtf8(clipFile.file.filename()));
    if (!matching.unmatched.empty())
        model.notes.push_back(
            {Note::Kind::UnmatchedJoints, matching.unmatched.size(), fileName, listOfNames(matching.unmatched)});
    if (conversion.hasOtherProportions) model.notes.push_back({.kind = Note::Kind::OtherProportions, .name = fileName});
    for (const Note& note : clipFile.notes)
        if (note.kind == Note::Kind::UnbakedConstraints) model.notes.push_back(note);
}

} // namespace spherefit::model
