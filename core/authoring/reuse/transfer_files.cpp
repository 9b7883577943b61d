#include "authoring/reuse/transfer_files.hpp"

#include <algorithm>

#include "authoring/files/kept_exports.hpp"
#include "authoring/files/spec_file.hpp"
#include "authoring/motion/clip_files.hpp"
#include "authoring/place/fit_recipe.hpp"
#include "model/text.hpp"

namespace spherefit::authoring {
namespace {

std::string specNameOf(const std::filesystem::path& file) {
    return model::toValidUtf8(model::toUtf8(model::withoutSpecSuffix(file.filename())));
}

/// Those that are not named after their spec would be written by both.
std::vector<KeptExport> renamedExports(const TransferSource& source, const std::filesystem::path& specFile) {
    const std::string oldName = specNameOf(source.specFile) + '.';
    std::vector<KeptExport> exports;
    for (KeptExport kept : readingFrom(source.specFile, [&] { return keptExportsOf(source.spec); })) {
        const std::filesystem::path oldFile = kept.fileFor(source.specFile);
        const std::string name = model::toUtf8(oldFile.filename());
        if (!name.starts_with(oldName)) continue;
        // What lay beside the one lies beside the other; a common folder stays.
        const std::filesystem::path folder = oldFile.parent_path();
        const std::filesystem::path file =
            (folder == realFolderOfSpec(source.specFile) ? realFolderOfSpec(specFile) : folder) /
            model::toPath(specNameOf(specFile) + '.' + name.substr(oldName.size()));
        kept.file = clipFileName(file);
        if (file != oldFile) exports.push_back(std::move(kept));
    }
    return exports;
}

} // namespace

bool transferReplacesHandWork(const Spec& old) {
    const auto hasMeaning = [](const PartSpec& part) {
        return !part.enabled || !part.properties.values.empty() || !part.unknownKeys.empty() || !part.sources.empty() ||
               std::ranges::any_of(part.spheres, isKeptByFit);
    };
    return hasHandMadeShapes(old) || !old.zones.empty() || std::ranges::any_of(old.parts, hasMeaning);
}

Transferred transferWithFiles(const TransferSource& source, model::Model& to, const Spec& old,
                              const std::filesystem::path& specFile, const TransferRequest& request,
                              model::StopToken stop) {
    std::vector<std::string> clipFiles = old.clipFiles;
    if (clipFiles.empty()) {
        clipFiles = source.spec.clipFiles;
        for (const model::ImportError& error : addClipFiles(to, clipFilesOf(source.spec), {}, stop))
            std::erase(clipFiles, clipFileName(error.file));
    }
    Transferred result = transfer(source.spec, source.model, to, request, stop);
    result.spec.model = old.model;
    result.spec.clipFiles = std::move(clipFiles);
    if (keepsExports(old))
        setKeptExports(result.spec, readingFrom(specFile, [&] { return keptExportsOf(old); }));
    else if (!source.specFile.empty() && !specFile.empty())
        setKeptExports(result.spec, renamedExports(source, specFile));
    return result;
}

} // namespace spherefit::authoring
