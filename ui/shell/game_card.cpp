#include "ui/shell/game_card.h"

#include "record/text.h"
#include "ui/kit/theme/art.h"
#include "ui/kit/widgets/choice_row.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/opponents/choice.h"
#include "ui/opponents/level_picker.h"
#include "ui/shell/history/history_words.h"
#include "ui/shell/main_window.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QPainterPath>
#include <QPushButton>
#include <QRadioButton>
#include <QStackedLayout>
#include <QTimer>

namespace gridfire::ui::shell {
namespace {

constexpr int kControlsLines = 36; ///< The width of all but the picture, in heights of a line.

/// The left end of a card. It takes whatever width is left over, cropped instead of stretched.
class CoverPicture : public QWidget {
public:
    explicit CoverPicture(QString name) : name_(std::move(name))
    {
        setMaximumWidth(26 * fontMetrics().height());
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QRectF picture({}, QSizeF(16, 9).scaled(size(), Qt::KeepAspectRatioByExpanding));
        picture.moveCenter(QRectF(rect()).center());
        QPainterPath outline;
        outline.addRoundedRect(parentWidget()->rect(), 8, 8);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setClipPath(outline);
        art_.draw(painter, name_, picture);
    }

private:
    QString name_;
    kit::Art art_;
};

} // namespace

GameCard::GameCard(storage::GameKind kind, MainWindow& window)
    : kind_(kind), window_(window), cover_(new CoverPicture(storage::toQString(kind->name()) + "/cover")),
      rules_(new kit::ChoiceRow(tr("Rules"))), summary_(kit::makeLabel({})),
      levelPicker_(new opponents::LevelPicker(kind, opponents::Lettering::Name)),
      headline_(kit::makeLabel({}, kit::TextRole::Heading)), middle_(new QStackedLayout),
      note_(kit::makeLabel({}, kit::TextRole::Muted)),
      where_(opponents::makeWhereRow(opponents::rememberedWhere(window.preferences(), kind))),
      play_(kit::makeMainButton({})), change_(kit::makeLink({}))
{
    setAccessibleName(moduleOf(kind).words().title);
    change_->setAccessibleDescription(accessibleName());
    for (const RuleChoice& choice : moduleOf(kind).ruleChoices(window, standings_))
        rules_->add(choice.name, choice.summary);
    layOut();
    levelPicker_->setPeople(opponents::rememberedNames(window.preferences()));
    levelPicker_->choose(opponents::rememberedOpponent(window.preferences(), kind));
    showRememberedRules();

    const auto take = [this] {
        remember();
        refresh();
    };
    connect(rules_, &kit::ChoiceRow::picked, this, [this] { rulesPicked_ = true; });
    connect(rules_, &kit::ChoiceRow::picked, this, take);
    connect(levelPicker_, &opponents::LevelPicker::changed, this, take);
    connect(where_, &kit::ChoiceRow::picked, this, take);
    // A choice may go by the date. No timer set for midnight would survive a sleep or a change of the clock.
    auto* dateWatch = new QTimer(this);
    connect(dateWatch, &QTimer::timeout, this, [this, shown = QDate::currentDate()]() mutable {
        if (std::exchange(shown, QDate::currentDate()) != QDate::currentDate())
            refresh();
    });
    dateWatch->setTimerType(Qt::VeryCoarseTimer);
    dateWatch->start(std::chrono::seconds(10));
    connect(play_, &QPushButton::clicked, this, &GameCard::play);
    connect(change_, &QPushButton::clicked, this, &GameCard::change);
}

void GameCard::layOut()
{
    const int line = fontMetrics().height();
    auto* column = new QVBoxLayout;
    column->setContentsMargins(10, 8, 10, 8);
    column->setSpacing(4);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    row->addWidget(cover_, 1);
    row->addLayout(column);

    QLabel* title = kit::makeLabel(accessibleName(), kit::TextRole::Title);
    title->setFont(kit::scaledFont(font(), 1.45, QFont::Bold));
    auto* head = new QHBoxLayout;
    column->addLayout(head);
    head->addWidget(title, 1);
    head->addWidget(rules_);
    column->addWidget(summary_);
    // Every card asks for one width, whatever its words, so that the pictures line up.
    column->addItem(
        new QSpacerItem(kControlsLines * line, 0, QSizePolicy::Preferred, QSizePolicy::Expanding));
    column->addLayout(middle_);
    middle_->addWidget(levelPicker_);
    middle_->addWidget(headline_);
    headline_->setWordWrap(true);
    column->addStretch();

    auto* foot = new QHBoxLayout;
    column->addLayout(foot);
    foot->addWidget(note_, 1);
    foot->addWidget(where_, 1, Qt::AlignLeft);
    foot->addWidget(play_);
    foot->insertWidget(2, change_); // Added last, to come last for Tab.
    play_->setMinimumWidth(7 * line);
    for (QLabel* label : {summary_, headline_, note_})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void GameCard::setStandings(const storage::Standings& standings)
{
    standings_ = standings;
    levelPicker_->setStandings(standings);
    showRememberedRules();
}

void GameCard::showRememberedRules()
{
    const std::vector<RuleChoice> choices = moduleOf(kind_).ruleChoices(window_, standings_);
    if (const auto found = std::ranges::find(choices, true, &RuleChoice::chosen);
        found != choices.end() && !rulesPicked_)
        rules_->choose(static_cast<int>(found - choices.begin()));
    refresh();
}

RuleChoice GameCard::chosenRules() const
{
    const GameModule& game = moduleOf(kind_);
    if (rules_->chosen() < 0)
        return {.summary = history::HistoryWords::rules(game.rememberedRules(window_.preferences()))};
    return game.ruleChoices(window_, standings_).at(static_cast<std::size_t>(rules_->chosen()));
}

opponents::Where GameCard::where() const
{
    return where_->isHidden() ? opponents::Where::Here : static_cast<opponents::Where>(where_->chosen());
}

void GameCard::remember() const
{
    if (const RuleChoice rules = chosenRules(); rules.remember)
        rules.remember();
    opponents::rememberOpponent(window_.preferences(), kind_, levelPicker_->chosen());
    opponents::rememberWhere(window_.preferences(), kind_, static_cast<opponents::Where>(where_->chosen()));
}

void GameCard::play()
{
    remember();
    if (const auto fixed = chosenRules().fixed)
        fixed->play();
    else if (where() == opponents::Where::Here)
        window_.launcher().play(kind_);
    else
        window_.launcher().askForNewGame(kind_);
}

void GameCard::change()
{
    remember();
    if (const auto fixed = chosenRules().fixed)
        fixed->follow();
    else
        window_.launcher().askForNewGame(kind_);
}

void GameCard::keyPressEvent(QKeyEvent* event)
{
    if (qobject_cast<QRadioButton*>(focusWidget()) != nullptr &&
        (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        play_->click();
    else
        kit::Card::keyPressEvent(event);
}

// A sliver of the picture is worse than none.
void GameCard::resizeEvent(QResizeEvent* /*event*/)
{
    cover_->setVisible(width() > (kControlsLines + 7) * fontMetrics().height());
}

void GameCard::refresh()
{
    const RuleChoice rules = chosenRules();
    const FixedGame fixed = rules.fixed.value_or(FixedGame{.link = tr("Change…")});
    const opponents::Profile profile = opponents::profileOf(levelPicker_->chosen());
    const QString score = levelPicker_->score();
    QStringList about{profile.difficulty,
                      score.isEmpty() ? profile.manner : tr("Your record: %1").arg(score)};
    about.removeAll(QString());

    summary_->setText(rules.summary);
    middle_->setCurrentIndex(rules.fixed ? 1 : 0);
    headline_->setText(fixed.headline);
    note_->setText(rules.fixed ? fixed.note : about.join(" · "));
    const bool asksWhere = !rules.fixed && std::holds_alternative<storage::Pair>(levelPicker_->chosen()) &&
                           moduleOf(kind_).friendGame() != nullptr;
    note_->setVisible(!asksWhere);
    where_->setVisible(asksWhere);

    const bool here = where() == opponents::Where::Here;
    change_->setText(fixed.link);
    change_->setAccessibleName(rules.fixed ? QString() : tr("New game…"));
    change_->setVisible(here && !fixed.link.isEmpty());
    play_->setText(here ? tr("Play", "start a game") : tr("Invite…"));
    const QString against = rules.fixed ? fixed.headline
                            : here      ? profile.name
                                        : opponents::twoPeopleProfile().name;
    play_->setAccessibleDescription(
        QStringList{accessibleName(), against, rules.name.isEmpty() ? rules.summary : rules.name}.join(", "));
}

} // namespace gridfire::ui::shell
