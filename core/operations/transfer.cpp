#include "operations/transfer.hpp"

#include <map>

#include "authoring/anatomy/spread.hpp"
#include "authoring/files/kept_exports.hpp"
#include "authoring/files/spec_file.hpp"
#include "authoring/motion/clip_files.hpp"
#include "authoring/motion/windows.hpp"
#include "authoring/parts/gear.hpp"
#include "authoring/reuse/skins.hpp"
#include "model/text.hpp"
#include "operations/open.hpp"
#include "operations/update.hpp"

namespace spherefit::operations {
namespace {

namespace fs = std::filesystem;

/// In full, since the artist must look at each.
Message allOf(const std::vector<std::string>& names) {
    return Message::joined({names.begin(), names.end()}, ", ");
}

Notes notesOnPairing(std::span<const authoring::TransferNote> pairing) {
    using Kind = authoring::TransferNote::Kind;
    Notes notes;
    std::map<Kind, std::vector<std::string>> lists;
    for (const auto& [kind, part, other, shapes] : pairing) {
        if (kind == Kind::ShapesMoved)
            notes.push_back(warning(
                Message::tr("%1 has no counterpart, so its shapes went to %2: %3.").arg(part, other, allOf(shapes))));
        else
            lists[kind].push_back(kind == Kind::ByPlace ? part + " → " + other : part);
    }
    for (const auto& [kind, names] : lists) {
        if (kind == Kind::SwivelDropped)
            notes.push_back(warning(Message::tr("The swivels of these parts are left out: %1.").arg(allOf(names))));
        else if (kind == Kind::NotOnSkin)
            notes.push_back({Message::tr("Left out, since this skin lacks their meshes: %1.").arg(allOf(names))});
        else
            notes.push_back({(kind == Kind::NewPart ? Message::tr("New parts: %1.")
                              : kind == Kind::ByPlace
                                  ? Message::tr("Matched by place, not by name: %1.")
                                  : Message::tr("Left out, with no counterpart and no shape that collides: %1."))
                                 .arg(allOf(names))});
    }
    return notes;
}

/// A scale and a rotation say what an import does to one file. False if nothing tells what it does to the other.
bool convert(authoring::KeptExport& kept, const Work& source, const Work& work) {
    const model::Model& from = *source.model;
    const model::Model& to = *work.model;
    if (kept.rotation &&
        (from.zIsUp != to.zIsUp || model::extensionOf(source.modelFile) != model::extensionOf(work.modelFile)))
        return false;
    if (!kept.scale) return true;
    const double factor = from.metresPerUnit && to.metresPerUnit ? *to.metresPerUnit / *from.metresPerUnit : 1.0;
    kept.scale = static_cast<float>(*kept.scale * factor);
    // Files misstate their units, so the two must also come out about as large.
    const double growth = factor * authoring::Spread(to).radius() / authoring::Spread(from).radius();
    return std::abs(std::log10(growth)) < 0.5;
}

std::vector<authoring::KeptExport> inheritedExports(const Work& source, const Work& work, const fs::path& specFile,
                                                    Notes& notes) {
    const auto stemOf = [](const fs::path& file) {
        return model::toUtf8(model::withoutSpecSuffix(file.filename())) + '.';
    };
    const fs::path& sourceFile = source.specFile.file;
    std::vector<authoring::KeptExport> exports;
    for (authoring::KeptExport kept :
         authoring::readingFrom(sourceFile, [&] { return authoring::keptExportsOf(source.spec); })) {
        const fs::path oldFile = kept.fileFor(sourceFile);
        const std::string name = model::toUtf8(oldFile.filename());
        if (!name.starts_with(stemOf(sourceFile))) continue; // Both specs would write it.
        // What lay beside the one lies beside the other; a common folder stays.
        const fs::path folder = oldFile.parent_path();
        const fs::path file =
            (folder == authoring::realFolderOfSpec(sourceFile) ? authoring::realFolderOfSpec(specFile) : folder) /
            model::toPath(stemOf(specFile) + name.substr(stemOf(sourceFile).size()));
        if (file == oldFile) continue;
        kept.file = authoring::absoluteNameOf(file);
        if (convert(kept, source, work))
            exports.push_back(std::move(kept));
        else
            notes.push_back(
                warning(Message::tr("The export %1 is left out: its scale or rotation may not suit this model.")
                            .arg(oldFile.filename())));
    }
    return exports;
}

} // namespace

Work openSource(const fs::path& file, Notes& notes, model::StopToken stop) {
    Work source = open(file);
    if (source.isNew()) throw Failure(file, Message::tr("This model has no spec."));
    notes += loadModel(source, {}, stop);
    if (update(source, std::nullopt, stop).rebased)
        notes.push_back({Message::joined({staleText(), Message::tr("It is applied as an update would leave it.")})});
    return source;
}

void leaveOutAlike(Work& work, const Work& source) {
    if (work.isNew()) authoring::setLeftOutMeshes(work.spec, authoring::leftOutMeshesOf(source.spec));
}

Work wearSkin(const Work& master, const fs::path& skinFile, model::StopToken stop) {
    Work skin{.modelFile = skinFile};
    skin.spec.clipFiles = master.spec.clipFiles;
    leaveOutAlike(skin, master);
    skin.model = std::make_shared<const model::Model>(readModel(skinFile, skin.spec, {.stop = stop}).model);
    if (!authoring::isSkinFor(*skin.model, master.spec, *master.model))
        throw Failure(skinFile, Message::tr("It is no skin for %1: that needs joints of the same names and rest pose.")
                                    .arg(master.modelFile.filename()));
    authoring::OnSkin onSkin = authoring::putOnSkin(master.spec, *master.model, *skin.model);
    // What the master has no shapes for sticks out, unless it is gear, which would get its own.
    for (PartSpec& part : std::span(onSkin.spec.parts).subspan(onSkin.firstNew)) {
        part.enabled = part.enabled && !authoring::isGear(part);
        part.spheres.clear();
    }
    skin.spec = std::move(onSkin.spec);
    return skin;
}

Transferred transfer(const Work& source, Work& work, const fs::path& specFile,
                     const authoring::TransferRequest& request, model::StopToken stop) {
    std::vector<std::string> clipFiles = work.spec.clipFiles;
    if (clipFiles.empty() && !source.spec.clipFiles.empty()) {
        clipFiles = source.spec.clipFiles;
        const auto withClips = std::make_shared<model::Model>(*work.model);
        for (const model::ImportError& error :
             authoring::addClipFiles(*withClips, authoring::clipFilesOf(source.spec), {}, stop))
            std::erase(clipFiles, authoring::absoluteNameOf(error.file));
        work.model = withClips;
    }
    authoring::Transferred result = authoring::transfer(source.spec, *source.model, *work.model, request, stop);
    result.spec.model = work.spec.model;
    authoring::setLeftOutMeshes(result.spec, authoring::leftOutMeshesOf(work.spec));
    result.spec.clipFiles = std::move(clipFiles);
    Notes notes;
    if (authoring::keepsExports(work.spec))
        authoring::setKeptExports(
            result.spec, authoring::readingFrom(specFile, [&] { return authoring::keptExportsOf(work.spec); }));
    else if (!specFile.empty())
        authoring::setKeptExports(result.spec, inheritedExports(source, work, specFile, notes));
    work.spec = std::move(result.spec);
    notes += notesOnPairing(result.notes);
    return {result.score, result.shapes, notes += warnings(authoring::notesOnWindows(work.spec, *work.model))};
}

} // namespace spherefit::operations
