#include "ui/puzzle/entry_page.h"

#include "puzzle/ai/generator.h"
#include "puzzle/ai/reasoner.h"
#include "puzzle/rules/code.h"
#include "ui/kit/accessibility/tab_order.h"
#include "ui/kit/widgets/back_button.h"
#include "ui/kit/widgets/status_line.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/puzzle/board/desk.h"
#include "ui/puzzle/board/puzzle_scene.h"
#include "ui/puzzle/board/shapes.h"
#include "ui/puzzle/puzzle_settings.h"
#include "ui/puzzle/puzzle_words.h"
#include "ui/shell/main_window.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>
#include <QRegularExpression>

#include <numeric>

namespace gridfire::ui::puzzle_view {
namespace {

puzzle::Puzzle blankDraft()
{
    return puzzle::blankPuzzle(puzzle::kSides.back());
}

QString typedForm(const std::vector<puzzle::Total>& numbers)
{
    QStringList words;
    std::ranges::transform(numbers, std::back_inserter(words), totalText);
    return words.join(' ');
}

/// Digits with nothing between them count one by one. Nothing if a word is no number of cells.
std::optional<std::vector<puzzle::Total>> numbersIn(const QString& typed)
{
    QStringList words = typed.split(QRegularExpression("[\\s,;]"), Qt::SkipEmptyParts);
    if (words.size() == 1)
        words = words.front().split(QString(), Qt::SkipEmptyParts);
    std::vector<puzzle::Total> numbers;
    for (const QString& word : words) {
        const puzzle::Total number = numbers.emplace_back(parseInteger<int>(word.toStdString()));
        if (word != "?" && (number < 0 || number > puzzle::kMaxSide))
            return std::nullopt;
    }
    return numbers;
}

/// The likeliest slip, where no total is hidden.
QString adviceOn(const puzzle::Puzzle& unsolvable)
{
    const auto sum = [](const std::vector<puzzle::Total>& totals) {
        return std::accumulate(totals.begin(), totals.end(), puzzle::Total(0), [](auto left, auto right) {
            return left && right ? puzzle::Total(*left + *right) : std::nullopt;
        });
    };
    const puzzle::Total rows = sum(unsolvable.rows);
    const puzzle::Total columns = sum(unsolvable.columns);
    const int ships = std::accumulate(unsolvable.fleet.begin(), unsolvable.fleet.end(), 0);
    if (!rows || !columns || (rows == ships && columns == ships))
        return EntryPage::tr("Compare the totals, the ships and the pieces with the original.");
    return EntryPage::tr("The rows add up to %1, the columns to %2 and the ships to %3.")
        .arg(*rows)
        .arg(*columns)
        .arg(ships);
}

QIcon iconOf(puzzle::Piece piece, const QColor& ink)
{
    QPixmap picture(64, 64);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(ink, 4));
    painter.setBrush(isShip(piece) ? QBrush(ink) : QBrush());
    painter.drawPath(shapeOf(piece, picture.rect().adjusted(-8, -8, 8, 8)));
    painter.end();
    return picture;
}

} // namespace

EntryPage::EntryPage(std::shared_ptr<puzzle::Puzzle> draft)
    : draft_(std::move(draft)), beganBlank_(*draft_ == blankDraft()), status_(new kit::StatusLine),
      scene_(makeScene()), desk_(new Desk(scene_)),
      rows_(addField(tr("Totals of the rows, from the top"), typedForm(draft_->rows))),
      columns_(addField(tr("Totals of the columns, from the left"), typedForm(draft_->columns))),
      fleet_(addField(tr("Lengths of the ships"), typedForm({draft_->fleet.begin(), draft_->fleet.end()}))),
      play_(kit::makeMainButton(tr("Play", "start a game")))
{
    if (beganBlank_) {
        rows_->clear();
        columns_->clear();
    }
    for (const Cell cell : draft_->size().cells())
        pieces_[cell] = draft_->given[cell];
    desk_->column().addWidget(kit::makeLabel(tr("The grid takes its size from the totals. Type ? for a "
                                                "hidden one. Click a cell to put in a given piece."),
                                             kit::TextRole::Muted));
    desk_->column().addStretch();
    desk_->column().addWidget(play_);
    auto* back = new kit::BackButton(this);
    desk_->column().addWidget(back);
    auto* page = new QVBoxLayout(this);
    page->setContentsMargins(10, 8, 10, 8);
    page->addWidget(status_);
    page->addWidget(desk_, 1);
    kit::orderTabs(*this, {rows_, columns_, fleet_, &desk_->view(), play_, back});
    connect(play_, &QPushButton::clicked, this, [this] { emit playRequested(newRecord({*draft_}, grade_)); });
    refresh();
}

QLineEdit* EntryPage::addField(const QString& label, const QString& text)
{
    auto* field = kit::makeField(text);
    field->setAccessibleName(label);
    desk_->column().addWidget(kit::makeLabel(label));
    desk_->column().addWidget(field);
    desk_->column().addSpacing(4);
    connect(field, &QLineEdit::textEdited, this, &EntryPage::refresh);
    connect(field, &QLineEdit::returnPressed, this, &EntryPage::focusNextChild);
    return field;
}

PuzzleScene* EntryPage::makeScene()
{
    auto* scene = new PuzzleScene(*draft_);
    connect(scene, &PuzzleScene::cellActivated, this, &EntryPage::askForPiece);
    connect(scene, &PuzzleScene::cellActivatedSecondary, this, &EntryPage::askForPiece);
    return scene;
}

void EntryPage::askForPiece(Cell cell)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (int index = 0; index <= static_cast<int>(puzzle::Piece::Part); ++index) {
        const auto piece = static_cast<puzzle::Piece>(index);
        menu->addAction(iconOf(piece, palette().color(QPalette::Text)),
                        puzzle::Wording::sentence(PuzzleWords::piece(piece)), this, [this, cell, piece] {
                            pieces_[cell] = piece;
                            refresh();
                        });
    }
    menu->popup(desk_->view().mapToGlobal(desk_->view().viewportRect(cell).bottomRight()));
}

QString EntryPage::readFields()
{
    const auto rows = numbersIn(rows_->text());
    const auto columns = numbersIn(columns_->text());
    if (!rows || !columns || std::max(rows->size(), columns->size()) > puzzle::kMaxSide)
        return tr("Give at most %1 totals each way, each from 0 to %1.").arg(puzzle::kMaxSide);
    const auto side = static_cast<int>(rows->size());
    if (beganBlank_ && !fleet_->isModified() && std::ranges::count(puzzle::kSides, side) > 0) {
        const std::vector<int> usual = puzzle::blankPuzzle(side).fleet;
        fleet_->setText(typedForm({usual.begin(), usual.end()}));
    }
    const auto fleet = numbersIn(fleet_->text());
    if (!fleet || fleet->empty() || fleet->size() > puzzle::kMaxShips || std::ranges::min(*fleet) < 1)
        return tr("Give from 1 to %1 ships, each of a length from 1 to %2.")
            .arg(puzzle::kMaxShips)
            .arg(puzzle::kMaxSide);
    draft_->fleet.clear();
    for (const puzzle::Total length : *fleet)
        draft_->fleet.push_back(length.value_or(1));
    std::ranges::sort(draft_->fleet, std::greater{});

    // The grid holds still while the totals are being typed, and takes its size once there are enough each
    // way.
    const bool enough = std::min(rows->size(), columns->size()) >= puzzle::kMinSide;
    const BoardSize typed{static_cast<int>(columns->size()), static_cast<int>(rows->size())};
    const BoardSize size = enough ? typed : draft_->size();
    draft_->rows = *rows;
    draft_->columns = *columns;
    draft_->rows.resize(size.height);
    draft_->columns.resize(size.width);
    draft_->given = Grid<puzzle::Piece>(size);
    for (const Cell cell : size.cells())
        draft_->given[cell] = pieces_[cell];
    return enough ? QString() : tr("Start with the totals, at least %1 each way.").arg(puzzle::kMinSide);
}

void EntryPage::refresh()
{
    const QString lack = readFields();
    if (scene_->board() != draft_->size()) {
        desk_->setScene(scene_ = makeScene());
        setTabOrder(fleet_, &desk_->view());
    }
    emit edited();
    scene_->setPuzzle(*draft_);
    scene_->setSpotlight({});
    play_->setEnabled(false);
    status_->say(tr("Type in a puzzle"), lack.isEmpty() ? tr("Thinking…") : lack);
    judge_.cancel();
    if (!lack.isEmpty())
        return;
    const auto work = [asked = *draft_](const std::stop_token& stop) {
        const auto solutions = solve(asked, puzzle::Budget(stop));
        // Grading cannot be stopped, so a draft that will not be played goes without.
        return std::pair(solutions, solutions && solutions->size() == 1 ? gradeOf(asked) : puzzle::Grade());
    };
    judge_.run(work, [this](const auto& found) { tell(found.first, found.second); });
}

void EntryPage::tell(const std::optional<std::vector<puzzle::Solution>>& solutions, puzzle::Grade grade)
{
    using Tone = kit::StatusLine::Tone;
    grade_ = grade;
    const QString trouble = PuzzleWords::trouble(solutions);
    play_->setEnabled(trouble.isEmpty());
    if (trouble.isEmpty())
        return status_->say(tr("This puzzle has one solution."), PuzzleWords::kind({draft_->size(), grade}),
                            Tone::Success);
    if (!solutions || solutions->empty())
        return status_->say(trouble, adviceOn(*draft_), Tone::Enemy);
    const std::vector<Cell> differing =
        puzzle::wrongMarks(marksOf(draft_->size(), solutions->front()), solutions->back());
    scene_->setSpotlight({.lit = differing});
    status_->say(trouble,
                 tr("A given piece or a total may be missing. Two solutions differ in the lit cells."),
                 Tone::Enemy);
}

void showEntry(shell::MainWindow& window, const std::optional<puzzle::Puzzle>& faulty)
{
    kit::Preferences& preferences = window.preferences();
    const auto kept = puzzle::findCode(preferences.get(kDraftSetting).toStdString());
    const auto draft = std::make_shared<puzzle::Puzzle>(faulty.value_or(kept.value_or(blankDraft())));
    window.navigator().showPage([&window, &preferences, draft, typed = !faulty] {
        auto* page = new EntryPage(draft);
        if (typed) {
            QObject::connect(page, &EntryPage::edited, &preferences, [&preferences, draft] {
                preferences.set(kDraftSetting, QString::fromStdString(toCode(*draft)));
            });
            QObject::connect(page, &EntryPage::playRequested, &preferences,
                             [&preferences] { preferences.set(kDraftSetting, QString()); });
        }
        QObject::connect(page, &EntryPage::playRequested, &window.launcher(), &shell::Launcher::askToStart);
        return page;
    });
}

} // namespace gridfire::ui::puzzle_view
