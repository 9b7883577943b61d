// The set or the window that is chosen in the timeline.
#include "editor/document/set_edits.hpp"
#include "ui/panels/panels.hpp"
#include "ui/panels/property_table.hpp"
#include "ui/widgets/number_field.hpp"

namespace spherefit::ui {
namespace {

class SetForm final : public QWidget {
public:
    explicit SetForm(editor::Workbench& bench)
        : document_(bench.document), timeline_(bench.timeline), notices_(bench.notices) {
        setLayout(column({windowSection_ = buildWindowSection(), buildSetSection()}));
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        connect(&timeline_, &editor::Timeline::choiceChanged, this, &SetForm::showChoice);
        hide();
    }

private:
    using Change = std::function<void(Properties&)>;

    const SetSpec* set() const {
        return timeline_.choice() ? &setNamed(document_.spec(), timeline_.choice()->set) : nullptr;
    }

    const WindowSpec* chosenWindow() const {
        const std::size_t index = windowIndex();
        return index < document_.spec().windows.size() ? &document_.spec().windows[index] : nullptr;
    }

    /// Out of range without one.
    std::size_t windowIndex() const {
        return timeline_.choice().value_or(editor::Timeline::Choice()).window.value_or(document_.spec().windows.size());
    }

    void changeSet(const QString& label, const std::function<void(SetSpec&)>& change) {
        if (set() != nullptr) editor::changeSet(document_, label, std::string(set()->name), change);
    }

    NumberField* frameField(double WindowSpec::*end) {
        auto* field = new NumberField({.step = 1.0, .low = 0.0, .high = 1e7});
        connect(field, &NumberField::edited, this, [=, this](const NumberField::Change& how, NumberField::Phase phase) {
            document_.finishTyping();
            if (chosenWindow() == nullptr) return transaction_.reset();
            if (!transaction_) transaction_.emplace(document_, Text::tr("Move window"));
            transaction_->preview([&, index = windowIndex()](editor::Draft& draft) {
                WindowSpec& window = draft.spec.windows[index];
                const double rate = timeline_.frameRate();
                const double length = window.to - window.from;
                window.*end =
                    authoring::timeOfFrame(std::max(how(std::round(1e3 * window.*end * rate) / 1e3), 0.0), rate);
                if (window.to >= window.from) return;
                // An end that passes the other takes it along.
                if (end == &WindowSpec::from)
                    window.to = window.from + length;
                else
                    window.from = std::max(window.to - length, 0.0);
            });
            if (phase == NumberField::Phase::Commit) transaction_->commit();
            if (phase != NumberField::Phase::Preview) transaction_.reset();
        });
        return field;
    }

    template <typename Owner>
    static std::vector<const Properties*> propertiesOf(const Owner* owner) {
        return owner != nullptr ? std::vector{&owner->properties} : std::vector<const Properties*>();
    }

    QWidget* buildWindowSection() {
        QFormLayout* fields = form();
        addField(fields, Text::tr("From frame"), from_ = frameField(&WindowSpec::from));
        addField(fields, Text::tr("To frame"), to_ = frameField(&WindowSpec::to));
        addField(fields, Text::tr("The set is"), state_);
        connect(state_, &QComboBox::activated, this, [this](int index) {
            editor::changeWindow(document_, Text::tr("Change window"), windowIndex(),
                                 [=](WindowSpec& window) { window.on = index == 0; });
        });
        const auto change = [this](const Change& how) {
            editor::changeWindow(document_, Text::tr("Change properties"), windowIndex(),
                                 [&](WindowSpec& window) { how(window.properties); });
        };
        const auto inherited = [this] {
            return std::vector(chosenWindow() != nullptr ? 1 : 0, set() != nullptr ? set()->properties : Properties());
        };
        ofWindow_ = new PropertyTable(document_, {[this] { return propertiesOf(chosenWindow()); }, change, inherited});
        const auto remove = [this] {
            const std::size_t index = windowIndex();
            if (set() != nullptr) timeline_.choose(editor::Timeline::Choice{set()->name});
            editor::removeWindow(document_, index);
        };
        QVBoxLayout* layout = column(
            {heading(Text::tr("Window")), widgetOf(fields), ofWindow_, pushButton(Text::tr("Remove window"), remove)});
        layout->addSpacing(8);
        return widgetOf(layout);
    }

    QWidget* buildSetSection() {
        QFormLayout* fields = form();
        addField(fields, Text::tr("Name"), name_);
        addField(fields, Text::tr("Role"), role_);
        connect(name_, &QLineEdit::returnPressed, name_, &QWidget::clearFocus);
        connect(name_, &QLineEdit::editingFinished, this, [this] {
            if (!name_->isModified() || set() == nullptr) return;
            name_->setModified(false);
            const editor::Timeline::Choice renamed{name_->text().trimmed().toStdString(),
                                                   timeline_.choice().value().window};
            if (!renamed.set.empty() && editor::renameSet(document_, std::string(set()->name), renamed.set))
                timeline_.choose(renamed);
            else if (!renamed.set.empty())
                notices_.post(
                    editor::Notice::Topic::Edit,
                    {.text = Text::tr("There is a set named “%1” already.").arg(toQt(renamed.set)), .isWarning = true});
            showChoice();
        });
        connect(role_, &QComboBox::activated, this, [this](int index) {
            changeSet(Text::tr("Change role"), [=](SetSpec& changed) { changed.role = static_cast<SetRole>(index); });
        });
        connect(isOn_, &QCheckBox::clicked, this, [this](bool isOn) {
            changeSet(Text::tr("Change set"), [=](SetSpec& changed) {
                changed.on.reset();
                if (changed.isOnAtFirst() != isOn) changed.on = isOn;
            });
        });
        const auto change = [this](const Change& how) {
            changeSet(Text::tr("Change properties"), [&](SetSpec& changed) { how(changed.properties); });
        };
        ofSet_ = new PropertyTable(document_, {[this] { return propertiesOf(set()); }, change});
        remove_ = pushButton(Text::tr("Remove set"), [this] {
            if (set() != nullptr) editor::renameSet(document_, std::string(set()->name), "");
        });
        return widgetOf(column({heading(Text::tr("Set")), widgetOf(fields), isOn_, ofSet_, remove_}));
    }

    void showChoice() {
        setVisible(set() != nullptr);
        if (set() == nullptr) return;
        const bool isBody = set()->name == bodySet;
        if (!name_->isModified()) name_->setText(toQt(set()->name));
        name_->setDisabled(isBody);
        role_->setCurrentIndex(static_cast<int>(set()->role));
        role_->setDisabled(isBody);
        remove_->setHidden(isBody);
        isOn_->setChecked(set()->isOnAtFirst());
        ofSet_->showProperties();
        const WindowSpec* window = chosenWindow();
        windowSection_->setVisible(window != nullptr);
        if (window == nullptr) return;
        from_->setValue(std::round(1e3 * window->from * timeline_.frameRate()) / 1e3);
        to_->setValue(std::round(1e3 * window->to * timeline_.frameRate()) / 1e3);
        state_->setCurrentIndex(window->on ? 0 : 1);
        ofWindow_->showProperties();
    }

    editor::Document& document_;
    editor::Timeline& timeline_;
    editor::Notices& notices_;
    QWidget* windowSection_ = nullptr;
    NumberField* from_ = nullptr;
    NumberField* to_ = nullptr;
    QComboBox* state_ = comboOf({}, {Text::tr("on"), Text::tr("off")});
    PropertyTable* ofWindow_ = nullptr;
    QLineEdit* name_ = new QLineEdit;
    QComboBox* role_ = comboOf({}, {editor::nameOfRole(SetRole::Hurt), editor::nameOfRole(SetRole::Block),
                                    editor::nameOfRole(SetRole::Attack)});
    QCheckBox* isOn_ = new QCheckBox(Text::tr("On outside its windows"));
    PropertyTable* ofSet_ = nullptr;
    QPushButton* remove_ = nullptr;
    std::optional<editor::Document::Transaction> transaction_;
};

} // namespace

QWidget* makeSetForm(editor::Workbench& bench) {
    return new SetForm(bench);
}

} // namespace spherefit::ui
