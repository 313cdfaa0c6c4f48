#include "ui/kit/widgets/boxes.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/shell/storage_words.h"
#include "ui/war/field/field_painter.h"
#include "ui/war/maps/maps.h"
#include "ui/war/war_module.h"
#include "ui/war/words/words.h"
#include "war/campaign/campaign.h"
#include "war/maps/map_file.h"

#include <QClipboard>
#include <QFile>
#include <QGuiApplication>
#include <QListWidget>
#include <QStyledItemDelegate>

namespace gridfire::ui::maps {
namespace {

enum class Origin { Generated, Blank, Draft, Own, Foreign, BuiltIn };

struct Choice {
    Origin origin = Origin::BuiltIn;
    editor::MapSource source;
    QString title;
};

/// A tile with the map's picture over its title. Only those in view are painted.
class MapTiles : public QStyledItemDelegate {
public:
    MapTiles(const std::vector<Choice>& choices, QObject* parent)
        : QStyledItemDelegate(parent), choices_(choices)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {kSide + 12, kSide + 14 + option.fontMetrics.height()};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const kit::Theme& theme = kit::currentTheme();
        const storage::MapFile& map = choices_[index.row()].source.map;
        const QRect inside = option.rect.adjusted(6, 6, -6, -4);
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state.testFlag(QStyle::State_Selected))
            kit::drawBox(*painter, option.rect.adjusted(2, 2, -2, -2), 6, kit::withAlpha(theme.accent, 0.16),
                         QPen(theme.accent, option.state.testFlag(QStyle::State_HasFocus) ? 3 : 1.5));
        war_view::paintMapPicture(*painter, QRect(inside.topLeft(), QSize(kSide, kSide)),
                                  overviewOf(map, map.ownSeat()), art_);
        painter->setPen(theme.text);
        painter->drawText(inside, Qt::AlignHCenter | Qt::AlignBottom,
                          option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight, kSide));
    }

private:
    static constexpr int kSide = 100;

    const std::vector<Choice>& choices_;
    kit::Art art_;
};

/// Every map, with its picture. It deletes itself when it closes.
class MapPicker : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(MapPicker)

public:
    /// With nobody to `take` the map, it is for the editor, which can also start from nothing, a draft or a
    /// mission.
    MapPicker(QWidget& parent, MapTaker take)
        : QDialog(&parent), take_(std::move(take)), window_(windowOf(parent)),
          edit_(kit::makeLink(tr("Edit"))), copy_(kit::makeLink({})), delete_(kit::makeLink(tr("Delete")))
    {
        list_->setAccessibleName(tr("Maps"));
        list_->setViewMode(QListView::IconMode);
        list_->setMovement(QListView::Static);
        list_->setResizeMode(QListView::Adjust);
        list_->setItemDelegate(new MapTiles(choices_, list_));

        auto* buttons = kit::setUpDialog(*this, editing() ? tr("Start from a map") : tr("Choose a map"));
        choose_ = buttons->button(QDialogButtonBox::Ok);
        choose_->setText(editing() ? tr("Edit") : tr("Choose"));
        QPushButton* draw = kit::makeButton(tr("Draw a new map"));
        QPushButton* open = kit::makeButton(tr("Open a file…"));
        setLayout(kit::makeColumn(
            {kit::makeRow({{list_, 1}, makeDetails()}), kit::makeRow({draw, open, {buttons, 1}})}));
        draw->setVisible(!editing());
        resize((QSize(56, 40) * fontMetrics().height()).boundedTo(window_.size() - QSize(16, 16)));

        connect(list_, &QListWidget::currentRowChanged, this, &MapPicker::showCurrent);
        connect(list_, &QListWidget::itemDoubleClicked, this, &MapPicker::accept);
        kit::onClick(draw, this, [this] { edit({Origin::Blank, {storage::blankMap()}}); });
        kit::onClick(open, this, &MapPicker::askToOpen);
        listMaps();
        list_->setCurrentRow(0);
        list_->setFocus();
    }

    /// Lists it first unless it is listed already, and points at it.
    void offer(const storage::MapFile& map, const QString& file = {})
    {
        const auto listed = std::ranges::find_if(choices_, [&](const Choice& choice) {
            return choice.origin != Origin::Generated && choice.source.map == map &&
                   (file.isEmpty() || choice.source.file == file);
        });
        if (listed != choices_.end())
            return list_->setCurrentRow(static_cast<int>(listed - choices_.begin()));
        add(Origin::Foreign, {map, file});
        list_->setCurrentRow(0);
    }

    void accept() override
    {
        if (editing())
            return edit(current());
        if (!choose_->isEnabled())
            return;
        QDialog::accept();
        take_(current().origin == Origin::Generated ? std::nullopt : std::optional(current().source.map));
    }

private:
    bool editing() const { return !take_; }
    const Choice& current() const { return choices_[list_->currentRow()]; }

    QWidget* makeDetails()
    {
        QBoxLayout* links = kit::makeRow({edit_, copy_, delete_}, {0});
        QScrollArea* area = kit::makeScrollArea(kit::makePane(
            kit::makeColumn({{card_, 0, Qt::AlignHCenter}, briefing_, facts_, kit::Stretch{}, links},
                            {.margins = QMargins()})));
        area->setFixedWidth(card_->width() + 2 * fontMetrics().height());

        kit::onClick(edit_, this, [this] { edit(current()); });
        kit::onClick(delete_, this, &MapPicker::askToDelete);
        kit::onClick(copy_, this, [this] {
            const storage::MapFile& map = current().source.map;
            QGuiApplication::clipboard()->setText(
                codeOf(current().origin == Origin::BuiltIn ? copyOf(map) : map));
            copy_->setText(tr("Copied"));
        });
        return area;
    }

    void listMaps()
    {
        const QString& dataFolder = window_.controller().dataFolder();
        if (editing())
            add(Origin::Blank, {storage::blankMap()}, tr("An empty map"));
        add(Origin::Generated, {exampleMap({war::RuleSet::Frontline})}, tr("Generated"));
        for (const QString& path :
             editing() ? storage::mapFilesIn(storage::draftsFolder(dataFolder)) : QStringList()) {
            if (const auto draft = storage::readDraft(path))
                add(Origin::Draft, {draft->map, draft->original, path},
                    tr("Draft: %1").arg(war_view::titleWithAuthor(draft->map.notes)));
        }
        for (const QString& path : storage::mapFilesIn(storage::mapsFolder(dataFolder))) {
            if (const auto map = storage::readMapFile(path, storage::Check::Draft))
                add(Origin::Own, {*map, path});
        }
        for (const QString& name : storage::builtInMapNames())
            add(Origin::BuiltIn, {storage::builtInMap(name)});
        for (int number = 1; editing() && number <= storage::kMissionCount; ++number) {
            const storage::Record mission = storage::missionScenario(number);
            storage::MapFile map = mapOf(mission.body.as<storage::WarBody>());
            map.seats = mission.seats;
            add(Origin::BuiltIn, {map}, war_view::scenarioTitle(map.notes.title, number));
        }
    }

    void add(Origin origin, const editor::MapSource& source, const QString& title = {})
    {
        const storage::ScenarioNotes& notes = source.map.notes;
        auto* item = new QListWidgetItem(title.isEmpty() ? war_view::scenarioTitle(notes.title, {}) : title);
        item->setData(Qt::AccessibleDescriptionRole, war_view::localText(notes.briefing));
        const int row = origin == Origin::Foreign ? 0 : list_->count();
        choices_.insert(choices_.begin() + row,
                        {origin, source, title.isEmpty() ? war_view::titleWithAuthor(notes) : title});
        list_->insertItem(row, item);
    }

    void showCurrent()
    {
        const Choice& choice = current();
        const storage::MapFile& map = choice.source.map;
        const std::vector<editor::Complaint> complaints = editor::complaintsAbout(map);
        const bool playable = canBePlayed(complaints);
        const bool generated = choice.origin == Origin::Generated;
        card_->present(map, map.ownSeat(), choice.title);
        briefing_->setText(generated ? tr("New ground every time. This one is an example.")
                                     : war_view::localText(map.notes.briefing));
        facts_->setText(generated  ? QString()
                        : playable ? factsOf(map, map.ownSeat()).join('\n')
                                   : tr("It cannot be played yet.") + ' ' + complaints.front().text);
        card_->keepButton().setVisible(choice.origin == Origin::Foreign);
        edit_->setVisible(!editing());
        copy_->setText(tr("Copy code"));
        copy_->setVisible(playable && !generated && choice.origin != Origin::Blank && canBeShared(map));
        delete_->setVisible(choice.origin == Origin::Own || choice.origin == Origin::Draft);
        choose_->setEnabled(playable || editing());
        choose_->setAccessibleDescription(choice.title + ". " + facts_->text());
    }

    void edit(const Choice& choice)
    {
        editor::MapSource source = choice.source;
        if (choice.origin == Origin::Generated) {
            const war::Variant variant{.rules = war::RuleSet::Frontline, .extras = war::Extras::none()};
            source.map = storage::mapOf({setupOf(variant, storage::newSeed(), Seat::First)});
        } else if (choice.origin == Origin::BuiltIn) {
            source.map = copyOf(source.map);
        }
        QDialog::reject();
        if (auto* asker = qobject_cast<QDialog*>(parentWidget()))
            asker->reject();
        editor::showEditor(window_, source);
    }

    void askToOpen()
    {
        window_.files().askWhatToOpen(tr("Open a map"), this, [this](const QString& path) {
            if (const auto map = storage::readMapFile(path, storage::Check::Draft))
                offer(*map, path);
            else
                kit::warn(this, shell::StorageWords::cannotOpen(path, map.error()));
        });
    }

    void askToDelete()
    {
        const editor::MapSource& source = current().source;
        kit::confirm(this, tr("Delete “%1” for good?").arg(current().title), tr("Delete"),
                     [this, path = source.draft.isEmpty() ? source.file : source.draft] {
                         if (QFile file(path); !file.remove())
                             return kit::warn(this, file.errorString());
                         const QSignalBlocker quiet(list_);
                         choices_.erase(choices_.begin() + list_->currentRow());
                         delete list_->currentItem();
                         showCurrent();
                     });
    }

    MapTaker take_;
    shell::MainWindow& window_;
    std::vector<Choice> choices_; ///< One for each row of the list.
    QListWidget* list_ = new QListWidget;
    MapCard* card_ = new MapCard(224);
    QLabel* briefing_ = kit::makeLabel({});
    QLabel* facts_ = kit::makeLabel({}, kit::TextRole::Muted);
    QPushButton* edit_;
    QPushButton* copy_;
    QPushButton* delete_;
    QPushButton* choose_ = nullptr;
};

} // namespace

void showEditor(shell::MainWindow& window)
{
    for (const QString& path : storage::mapFilesIn(storage::draftsFolder(window.controller().dataFolder()))) {
        if (const auto draft = storage::readDraft(path))
            return editor::showEditor(window, {draft->map, draft->original, path});
    }
    editor::showEditor(window, {storage::blankMap()});
}

void showMaps(shell::MainWindow& window, const std::optional<storage::MapFile>& found)
{
    pickMap(window, found,
            [&window](const std::optional<storage::MapFile>& chosen) { askToPlay(window, chosen); });
}

void askToPlay(shell::MainWindow& window, const std::optional<storage::MapFile>& map)
{
    window.launcher().askForNewGame(storage::kWar, war_view::GivenWar{.map = map});
}

void askToEdit(shell::MainWindow& window)
{
    (new MapPicker(window, {}))->open();
}

void pickMap(QWidget& parent, const std::optional<storage::MapFile>& offered, MapTaker take)
{
    auto* picker = new MapPicker(parent, std::move(take));
    if (offered)
        picker->offer(*offered);
    picker->open();
}

} // namespace gridfire::ui::maps
