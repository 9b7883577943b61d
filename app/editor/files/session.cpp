#include "editor/files/session.hpp"

#include "authoring/spec/files.hpp"
#include "authoring/spec/rebase.hpp"
#include "editor/text/messages.hpp"
#include "editor/text/model_messages.hpp"

namespace spherefit::editor {

namespace fs = std::filesystem;
using Topic = Notice::Topic;

namespace {

fs::path absolute(const fs::path& file) {
    std::error_code ignored;
    return fs::absolute(file, ignored);
}

} // namespace

Session::Session(Document& document, Notices& notices)
    : document_(document),
      notices_(notices),
      modelWatch_([this] { reloadModel(); }),
      specWatch_([this] { offerSpecOnDisk(); }) {
    connect(&document, &Document::specChanged, this, &Session::reviewNotices);
    connect(&document, &Document::assetChanged, this, &Session::reviewNotices);
}

void Session::load(const fs::path& name, std::function<Job::Step(const model::Progress&)> work) {
    const auto inBackground = [this, work = std::move(work)](const Job::Link& link) -> Job::Step {
        float shown = 0.0F;
        Job::Step step = work([&](float share) {
            if (share > shown + 0.02F) link.send([this, share = shown = share] { emit loadingAdvanced(share); });
            return !link.isCancelled();
        });
        return [this, step = std::move(step)] {
            step();
            emit loadingEnded();
        };
    };
    loading_.start(inBackground, [this](const std::exception_ptr& error) {
        emit loadingEnded();
        emit loadingFailed(describe(error));
    });
    emit loadingStarted(toQt(name.filename()));
}

void Session::open(const fs::path& file) {
    load(file, [this, file = editor::absolute(file)](const model::Progress& progress) {
        return [this, loaded = loadFile(file, progress)] { adopt(loaded); };
    });
}

void Session::openSample() {
    load("fighter.glb", [this](const model::Progress&) { return [this, loaded = loadSample()] { adopt(loaded); }; });
}

void Session::openAside(const fs::path& file, std::function<void(const Loaded&)> use) {
    load(file, [file, use = std::move(use)](const model::Progress& progress) {
        const Loaded loaded = loadFile(file, progress);
        if (loaded.modelError) std::rethrow_exception(loaded.modelError);
        return [use, loaded] { use(loaded); };
    });
}

void Session::restore(Origin origin, Spec spec) {
    const fs::path name = origin.modelFile;
    load(name, [this, origin = std::move(origin), spec = std::move(spec)](const model::Progress& progress) {
        return [this, loaded = loadWithSpec(origin, spec, progress)] {
            adopt(loaded);
            document_.undoStack().resetClean();
            emit restored();
        };
    });
}

void Session::useModel(const fs::path& file) {
    load(file, [this, file = editor::absolute(file)](const model::Progress& progress) {
        return [this, file, asset = loadAsset(file, progress)] {
            reloading_.cancel();
            origin_.modelFile = file;
            origin_.isSample = false;
            modelWatch_.watch(file);
            adoptModel(asset);
            document_.undoStack().resetClean();
            emit originChanged();
        };
    });
}

void Session::cancelLoading() {
    if (!isLoading()) return;
    loading_.cancel();
    emit loadingEnded();
}

void Session::adopt(Loaded loaded) {
    reloading_.cancel();
    for (const Topic topic :
         {Topic::Model, Topic::Import, Topic::Rebase, Topic::SpecOnDisk, Topic::Fit, Topic::Edit, Topic::Export})
        notices_.dismiss(topic);
    origin_ = std::move(loaded.origin);
    open_ = true;
    orphans_ = 0;
    modelWatch_.watch(origin_.modelFile);
    specWatch_.watch(origin_.specFile);
    document_.reset(loaded.asset, std::move(loaded.spec));

    QStringList notes;
    for (const model::Note& note : loaded.asset->model.notes) notes << describe(note);
    if (notes.size() > 3) notes = notes.first(3) << "…";
    if (!notes.isEmpty()) notices_.post(Topic::Import, {notes.join(' ')});
    if (loaded.specError)
        notices_.post(
            Topic::SpecOnDisk,
            {Text::tr("The spec beside this model cannot be opened.") + '\n' + describe(loaded.specError), true});
    if (loaded.modelError) {
        const QString cause = origin_.modelFile.empty() ? Text::tr("The spec names no model.")
                                                        : describe(loaded.modelError).replace('\n', ": ");
        notices_.post(Topic::Model,
                      {Text::tr("The spheres are here, but their model is not. Where is it now?") + '\n' + cause,
                       true,
                       {{Text::tr("Locate model…"), [this] { emit modelWanted(); }}}});
    } else {
        rebase();
    }
    emit originChanged();
}

void Session::adoptModel(AssetPtr asset) {
    notices_.dismiss(Topic::Model);
    document_.replaceAsset(std::move(asset));
    rebase();
}

void Session::reloadModel() {
    reloading_.start(
        [this, file = origin_.modelFile](const Job::Link& link) -> Job::Step {
            return [this, asset = loadAsset(file, [&](float) { return !link.isCancelled(); })] { adoptModel(asset); };
        },
        [this](const std::exception_ptr& error) {
            notices_.post(Topic::Model,
                          {Text::tr("The model changed on disk and cannot be read, so the last good one stays.") +
                               '\n' + describe(error).replace('\n', ": "),
                           true});
        });
}

void Session::rebase() {
    const AssetPtr asset = document_.asset();
    const authoring::Staleness staleness = authoring::findStaleness(document_.spec(), asset->model);
    if (!staleness.needsRebase()) return;
    const auto apply = [this, asset, stale = document_.spec()](const QString& label, authoring::Rebasing rebasing) {
        document_.edit(
            label, [&](Draft& draft) { draft.spec = authoring::rebase(stale, asset->model, rebasing); },
            Document::Mirroring::Off);
    };
    apply(Text::tr("Follow the changed model"), authoring::Rebasing::KeepInPlace);
    rebased_ = document_.spec();
    Notice notice{Text::tr("The model has changed. The spheres stayed where they were in their parts.")};
    if (!staleness.changedParts.empty())
        notice.choices.push_back({Text::tr("Scale them with it"), [apply] {
                                      apply(Text::tr("Scale them with it"), authoring::Rebasing::ScaleWithMesh);
                                  }});
    notices_.post(Topic::Rebase, std::move(notice));
}

void Session::reviewNotices() {
    if (rebased_ && *rebased_ != document_.spec()) {
        rebased_.reset();
        notices_.dismiss(Topic::Rebase);
    }
    Selection orphans;
    for (std::size_t part = 0; part < document_.spec().parts.size(); ++part)
        if (document_.isOrphan(part)) orphans.push_back(document_.spec().parts[part].tag);
    if (std::exchange(orphans_, orphans.size()) == orphans.size()) return;
    notices_.dismiss(Topic::Orphans);
    if (orphans.empty()) return;
    notices_.post(
        Topic::Orphans,
        {Text::tr("The mesh of %n part(s) is gone or renamed. The spheres are kept: re-assign them in the inspector.",
                  nullptr, static_cast<int>(orphans.size())),
         true,
         {{Text::tr("Select"), [this, first = orphans.front()] { document_.select({first}); }}}});
}

void Session::offerSpecOnDisk() {
    if (!isChangedOnDisk()) return;
    const auto take = [this] {
        try {
            const std::string contents = contentsOf(origin_.specFile).value_or("");
            const Spec spec = authoring::readSpec(origin_.specFile);
            document_.edit(
                Text::tr("Load from disk"), [&](Draft& draft) { draft.spec = spec; }, Document::Mirroring::Off);
            document_.undoStack().setClean();
            origin_.specOnDisk = contents;
            notices_.dismiss(Topic::SpecOnDisk);
            if (const fs::path named = authoring::modelFileOf(spec, origin_.specFile);
                !named.empty() && named != origin_.modelFile)
                useModel(named);
        } catch (const authoring::SpecReadError& error) {
            emit loadingFailed(describe(error.error));
        }
    };
    notices_.post(
        Topic::SpecOnDisk,
        {Text::tr("Something else has changed %1 on disk.").arg(title()), true, {{Text::tr("Load from disk"), take}}});
}

QString Session::title() const {
    if (!origin_.specFile.empty()) return toQt(origin_.specFile.filename());
    return origin_.isSample ? Text::tr("Sample fighter") : toQt(origin_.modelFile.filename());
}

fs::path Session::usualTarget() const {
    if (!origin_.specFile.empty() || origin_.modelFile.empty()) return origin_.specFile;
    const fs::path beside = authoring::specFileFor(origin_.modelFile);
    std::error_code ignored;
    return fs::exists(beside, ignored) ? fs::path() : beside;
}

bool Session::isChangedOnDisk() const {
    return contentsOf(origin_.specFile).value_or(origin_.specOnDisk) != origin_.specOnDisk;
}

void Session::save(const fs::path& target) {
    Origin written{origin_.isSample ? placeSampleModel(target) : origin_.modelFile, target};
    Spec spec = document_.committedSpec();
    if (!written.modelFile.empty() && authoring::modelFileOf(spec, target) != written.modelFile)
        spec.model = authoring::modelReference(written.modelFile, target);
    written.specOnDisk = toJson(spec);
    authoring::writeFileAtomically(target, written.specOnDisk);

    if (origin_.isSample) modelWatch_.watch(written.modelFile);
    origin_ = std::move(written);
    specWatch_.watch(target);
    notices_.dismiss(Topic::SpecOnDisk);
    document_.undoStack().setClean();
    emit originChanged();
    emit saved(toQt(target));
}

} // namespace spherefit::editor
