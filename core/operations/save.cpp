#include "operations/save.hpp"

#include "authoring/files/spec_file.hpp"
#include "authoring/keys/tool_keys.hpp"
#include "authoring/parts/joint_offsets.hpp"
#include "model/text.hpp"
#include "operations/hand_work.hpp"
#include "spherefit/spec_comments.hpp"
#include "spherefit/spec_version.hpp"

namespace spherefit::operations {
namespace {

namespace fs = std::filesystem;

std::optional<Spec> specIn(const authoring::KnownFile& known) {
    SpecResult result = parseSpec(known.contents.value_or(""));
    return result ? std::optional(*std::move(result)) : std::nullopt;
}

/// A copy would write over the original's. And those of the spec that is replaced would be left out of date.
void handOverExports(Spec& spec, const Work& work, const fs::path& target, const std::optional<Spec>& replaced,
                     Notes& notes) {
    std::error_code ignored;
    if (authoring::keepsExports(spec) && fs::exists(work.specFile.file, ignored)) {
        authoring::setKeptExports(spec, {});
        notes.push_back({Message::tr("The exports stay those of %1.").arg(work.specFile.file.filename())});
    }
    if (!replaced || !authoring::isSameFile(authoring::modelFileOf(*replaced, target), work.modelFile)) return;
    try {
        if (!authoring::keepsExports(spec)) authoring::setKeptExports(spec, authoring::keptExportsOf(*replaced));
    } catch (const authoring::SpecReadError&) {
        return; // The copy of the old spec has them.
    }
}

/// Why the old file deserves a copy, if it does. An empty message is a reason that needs no words.
std::optional<Message> reasonForBackup(const Work& work, const Spec& spec, const authoring::KnownFile& old, bool isOwn,
                                       std::optional<Conflict> conflict) {
    const std::optional<Spec> replaced = specIn(old);
    if (!replaced) return Message::tr("%1 could not be read as a spec.").arg(old.file.filename());
    // Where a script has named the file, another model's spec may be no more than its last run.
    const bool isBesideModel = authoring::isSameFile(old.file, authoring::specFileFor(work.modelFile));
    if (conflict && (conflict != Conflict::OtherModel || isBesideModel || isOwn || specFileHasComments(old.file)))
        return describe(*conflict, old.file);
    if (const std::optional<Spec>& before = isOwn ? work.baseline : replaced)
        if (const Message lost = lostHandWork(*before, spec, work.model.get()); !lost.empty())
            return Message::tr("This changes or drops %1.").arg(lost);
    return isOwn && work.wantsBackup ? std::optional(Message()) : std::nullopt;
}

Notes notesOnFormat(const Spec& spec, const std::optional<Spec>& replaced, const std::optional<Spec>& original) {
    Notes notes;
    if (replaced && formatVersionOf(spec) > formatVersionOf(*replaced))
        notes.push_back(
            {Message::tr("It is now a version %1 spec. A game that loads it needs a runtime that reads that version.")
                 .arg(formatVersionOf(spec))});
    if (const std::set<std::string> renamed = authoring::keysSetAside(spec, original.value_or(Spec()));
        !renamed.empty())
        notes.push_back({Message::tr("Your own keys that SphereFit uses too are now called %1.")
                             .arg(model::listOfNames(std::vector(renamed.begin(), renamed.end())))});
    return notes;
}

} // namespace

std::optional<Conflict> conflictOf(const authoring::KnownFile& target, const fs::path& modelFile) {
    if (target.hasChanged()) return Conflict::NewerWork;
    if (!target.contents) return std::nullopt;
    std::error_code ignored;
    if (const std::optional<Spec> old = specIn(target); old && !modelFile.empty()) {
        const fs::path named = authoring::modelFileOf(*old, target.file);
        if (fs::exists(named, ignored) && !fs::equivalent(named, modelFile, ignored)) return Conflict::OtherModel;
    }
    return specFileHasComments(target.file) ? std::optional(Conflict::Comments) : std::nullopt;
}

Message describe(Conflict conflict, const fs::path& file) {
    switch (conflict) {
        case Conflict::NewerWork: return Message::tr("Something else has changed %1 on disk.").arg(file.filename());
        case Conflict::OtherModel:
            return Message::tr("%1 is the spec of another model, which would be left without one.")
                .arg(file.filename());
        case Conflict::Comments: return Message::tr("%1 holds comments, which saving would drop.").arg(file.filename());
    }
    return {};
}

authoring::KnownFile targetFor(const Work& work, const fs::path& file) {
    if (authoring::isSameFile(file, work.specFile.file)) return {file, work.specFile.contents};
    return authoring::KnownFile::read(file);
}

Saved save(Work& work, const authoring::KnownFile& target, const SaveOptions& options) {
    const fs::path& file = target.file;
    guard(file, Writing::Spec, work.modelFile);
    const bool isOwn = authoring::isSameFile(file, work.specFile.file);
    const std::optional<Conflict> conflict = conflictOf(target, work.modelFile);
    const authoring::KnownFile old = conflict == Conflict::NewerWork ? authoring::KnownFile::read(file) : target;
    const std::optional<Spec> replaced = specIn(old);

    Saved saved;
    Spec spec = work.spec;
    if (!isOwn && !authoring::isStream(file)) handOverExports(spec, work, file, replaced, saved.notes);
    if (work.model) authoring::noteJointOffsets(spec, *work.model);
    Spec pointed = spec;
    authoring::pointAtFiles(pointed, work.modelFile, file);
    const std::string text = authoring::readableText(pointed, file);
    if (conflict == Conflict::NewerWork && !options.replacesNewerWork) {
        const fs::path beside = authoring::writeToFreeName(
            model::withoutSpecSuffix(authoring::followLinks(file)) += ".new", ".spheres.json", text);
        throw Failure(file, Message::joined({describe(*conflict, file),
                                             Message::tr("It stays, and the result is in %1.").arg(beside)}));
    }
    if (old.contents && !old.contents->empty() && *old.contents != text)
        if (const std::optional<Message> reason = reasonForBackup(work, spec, old, isOwn, conflict))
            saved.notes.push_back(
                warning(Message::joined({*reason, Message::tr("The old spec is kept as %1.")
                                                      .arg(authoring::writeBackup(file, *old.contents).filename())})));
    authoring::writeFileAtomically(file, text);
    saved.notes += notesOnFormat(spec, replaced, specIn(work.specFile));

    work.baseline = work.spec = std::move(spec);
    work.wantsBackup = false;
    if (authoring::isStream(file)) return saved;
    work.specFile = {file, text};
    saved.exports = writeKeptExports(work, options.consent);
    return saved;
}

} // namespace spherefit::operations
