#include "common/lists.h"
#include "control/background_job.h"
#include "puzzle/ai/reasoner.h"
#include "puzzle/rules/code.h"
#include "ui/kit/accessibility/focus.h"
#include "ui/kit/theme/art.h"
#include "ui/kit/widgets/page.h"
#include "ui/kit/widgets/status_line.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/puzzle/board/desk.h"
#include "ui/puzzle/board/puzzle_scene.h"
#include "ui/puzzle/puzzle_words.h"
#include "ui/puzzle/starting.h"

#include <QMenu>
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

QIcon iconOf(puzzle::Piece piece, const QColor& ink)
{
    QPixmap picture(64, 64);
    picture.fill(Qt::transparent);
    kit::SmoothPainter painter(&picture);
    painter.setPen(QPen(ink, 4));
    painter.setBrush(isShip(piece) ? QBrush(ink) : QBrush());
    painter.drawPath(shapeOf(piece, picture.rect().adjusted(-8, -8, 8, 8)));
    painter.end();
    return picture;
}

/// Where a puzzle from a newspaper is typed in, or a faulty one mended. It says at once how many solutions
/// there are.
class EntryPage : public kit::Page {
    Q_DECLARE_TR_FUNCTIONS(gridfire::ui::puzzle_view::EntryPage)

public:
    /// `draft` outlives the page, so that a change of language loses nothing. One that is `kept` is stored in
    /// the settings until it is played.
    EntryPage(shell::MainWindow& window, std::shared_ptr<puzzle::Puzzle> draft, bool kept)
        : preferences_(window.preferences()), draft_(std::move(draft)), kept_(kept),
          play_(kit::makeMainButton(tr("Play", "start a game")))
    {
        for (const Cell cell : draft_->size().cells())
            pieces_[cell] = draft_->given[cell];
        const QString help = tr("The grid takes its size from the totals. Type ? for a hidden one. Click a "
                                "cell to put in a given piece.");
        auto* back = new kit::BackButton(this);
        desk_ =
            new Desk(scene_, {labelled(rows_, tr("Totals of the rows, from the top")), rows_, kit::Gap{4},
                              labelled(columns_, tr("Totals of the columns, from the left")), columns_,
                              kit::Gap{4}, labelled(fleet_, tr("Lengths of the ships")), fleet_, kit::Gap{4},
                              kit::makeLabel(help, kit::TextRole::Muted), kit::Stretch{}, play_, back});
        setLayout(kit::makeColumn({status_, {desk_, 1}}, {.margins = QMargins(10, 8, 10, 8)}));
        kit::orderTabs(*this, {rows_, columns_, fleet_, &desk_->view(), play_, back});
        kit::onClick(play_, this, [this, &window] {
            if (kept_)
                preferences_.set(kDraftSetting, QString());
            window.launcher().askToStart(newRecord({*draft_}, grade_));
        });
        refresh(false);
    }

private:
    QLabel* labelled(QLineEdit* field, const QString& name)
    {
        field->setAccessibleName(name);
        connect(field, &QLineEdit::textEdited, this, [this] { refresh(kept_); });
        connect(field, &QLineEdit::returnPressed, this, &EntryPage::focusNextChild);
        return kit::makeLabel(name);
    }

    PuzzleScene* makeScene()
    {
        auto* scene = new PuzzleScene(*draft_);
        connect(scene, &PuzzleScene::cellActivated, this, &EntryPage::askForPiece);
        connect(scene, &PuzzleScene::cellActivatedSecondary, this, &EntryPage::askForPiece);
        return scene;
    }

    void askForPiece(Cell cell)
    {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        for (int index = 0; index <= static_cast<int>(puzzle::Piece::Part); ++index) {
            const auto piece = static_cast<puzzle::Piece>(index);
            menu->addAction(iconOf(piece, palette().color(QPalette::Text)),
                            puzzle::Wording::sentence(PuzzleWords::piece(piece)), this, [this, cell, piece] {
                                pieces_[cell] = piece;
                                refresh(kept_);
                            });
        }
        menu->popup(desk_->view().mapToGlobal(desk_->view().viewportRect(cell).bottomRight()));
    }

    /// Reads the fields into the draft, and says what is wrong with them, if anything.
    QString readFields()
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
        draft_->fleet = mapped(*fleet, [](puzzle::Total length) { return length.value_or(1); });
        std::ranges::sort(draft_->fleet, std::greater{});

        // The grid holds still while the totals are being typed, and takes its size once there are enough
        // each way.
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

    void refresh(bool store)
    {
        const QString lack = readFields();
        if (scene_->board() != draft_->size()) {
            desk_->setScene(scene_ = makeScene());
            setTabOrder(fleet_, &desk_->view());
        }
        if (store)
            preferences_.set(kDraftSetting, QString::fromStdString(toCode(*draft_)));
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
            return std::pair(solutions,
                             solutions && solutions->size() == 1 ? gradeOf(asked) : puzzle::Grade());
        };
        judge_.run(work, [this](const auto& found) { tell(found.first, found.second); });
    }

    void tell(const std::optional<std::vector<puzzle::Solution>>& solutions, puzzle::Grade grade)
    {
        using Tone = kit::StatusLine::Tone;
        grade_ = grade;
        const QString trouble = PuzzleWords::trouble(solutions);
        play_->setEnabled(trouble.isEmpty());
        if (trouble.isEmpty())
            return status_->say(tr("This puzzle has one solution."),
                                PuzzleWords::kind({draft_->size(), grade}), Tone::Success);
        if (!solutions || solutions->empty())
            return status_->say(trouble, advice(), Tone::Enemy);
        const std::vector<Cell> differing =
            puzzle::wrongMarks(marksOf(draft_->size(), solutions->front()), solutions->back());
        scene_->setSpotlight({.lit = differing});
        status_->say(trouble,
                     tr("A given piece or a total may be missing. Two solutions differ in the lit cells."),
                     Tone::Enemy);
    }

    /// The likeliest slip, where no total is hidden.
    QString advice() const
    {
        const auto add = [](puzzle::Total sum, puzzle::Total next) {
            return sum && next ? puzzle::Total(*sum + *next) : std::nullopt;
        };
        const auto rows = std::accumulate(draft_->rows.begin(), draft_->rows.end(), puzzle::Total(0), add);
        const auto columns =
            std::accumulate(draft_->columns.begin(), draft_->columns.end(), puzzle::Total(0), add);
        const int ships = std::accumulate(draft_->fleet.begin(), draft_->fleet.end(), 0);
        if (!rows || !columns || (rows == ships && columns == ships))
            return tr("Compare the totals, the ships and the pieces with the original.");
        return tr("The rows add up to %1, the columns to %2 and the ships to %3.")
            .arg(*rows)
            .arg(*columns)
            .arg(ships);
    }

    kit::Preferences& preferences_;
    std::shared_ptr<puzzle::Puzzle> draft_;
    bool kept_;
    bool beganBlank_ = *draft_ == blankDraft(); ///< The fleet then follows the size, until it is typed in.
    /// Of the largest grid, so that none is lost while the size changes.
    Grid<puzzle::Piece> pieces_{{puzzle::kMaxSide, puzzle::kMaxSide}};
    puzzle::Grade grade_ = puzzle::Grade::Easy;
    kit::StatusLine* status_ = new kit::StatusLine;
    PuzzleScene* scene_ = makeScene();
    QLineEdit* rows_ = kit::makeField(beganBlank_ ? QString() : typedForm(draft_->rows));
    QLineEdit* columns_ = kit::makeField(beganBlank_ ? QString() : typedForm(draft_->columns));
    QLineEdit* fleet_ = kit::makeField(typedForm({draft_->fleet.begin(), draft_->fleet.end()}));
    QPushButton* play_;
    Desk* desk_;
    control::BackgroundJob judge_{this};
};

} // namespace

void showEntry(shell::MainWindow& window, const std::optional<puzzle::Puzzle>& faulty)
{
    const auto stored = puzzle::findCode(window.preferences().get(kDraftSetting).toStdString());
    const auto draft = std::make_shared<puzzle::Puzzle>(faulty.value_or(stored.value_or(blankDraft())));
    window.navigator().showPage(
        [&window, draft, kept = !faulty] { return new EntryPage(window, draft, kept); });
}

} // namespace gridfire::ui::puzzle_view
