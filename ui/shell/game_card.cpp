#include "ui/shell/game_card.h"

#include "record/text.h"
#include "ui/kit/theme/art.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/opponents/choice.h"
#include "ui/opponents/level_picker.h"
#include "ui/opponents/people.h"
#include "ui/shell/game_module.h"
#include "ui/shell/history/history_words.h"
#include "ui/shell/main_window.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace gridfire::ui::shell {
namespace {

/// A picture that fills its space, cropped instead of stretched.
class CoverPicture : public QWidget {
public:
    explicit CoverPicture(QString name) : name_(std::move(name))
    {
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QRectF picture({}, QSizeF(16, 9).scaled(size(), Qt::KeepAspectRatioByExpanding));
        picture.moveCenter(QRectF(rect()).center());
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        art_.draw(painter, name_, picture);
    }

private:
    QString name_;
    kit::Art art_;
};

/// Room for two lines, so that the cards stay level and nothing jumps when the text changes.
QLabel* twoLines(QLabel* label, Qt::Alignment alignment)
{
    label->setAlignment(alignment);
    label->setMinimumHeight(2 * label->fontMetrics().lineSpacing());
    return label;
}

} // namespace

GameCard::GameCard(storage::GameKind kind, MainWindow& window, std::optional<storage::GameSummary> unfinished)
    : kind_(kind), preferences_(window.preferences()), unfinished_(std::move(unfinished)),
      levelPicker_(new opponents::LevelPicker(kind, opponents::Lettering::None)),
      opponent_(kit::makeLabel({}, kit::TextRole::Heading)),
      record_(kit::makeLabel({}, kit::TextRole::Muted)), play_(kit::makeMainButton({})),
      rules_(kit::makeLabel({}, kit::TextRole::Muted)), change_(kit::makeLink({}))
{
    setAccessibleName(moduleOf(kind).words().title);
    change_->setAccessibleName(tr("New game…"));
    change_->setAccessibleDescription(accessibleName());
    layOut(window);
    levelPicker_->setPeople(opponents::rememberedNames(preferences_));
    levelPicker_->choose(unfinished_ ? unfinished_->opponent
                                     : opponents::rememberedOpponent(preferences_, kind));
    refresh();

    connect(levelPicker_, &opponents::LevelPicker::changed, this, [this] {
        opponents::rememberOpponent(preferences_, kind_, levelPicker_->chosen());
        refresh();
    });
    connect(play_, &QPushButton::clicked, this,
            [this] { emit continuing() ? resumeRequested(kind_) : playRequested(kind_); });
    connect(change_, &QPushButton::clicked, this, [this] {
        opponents::rememberOpponent(preferences_, kind_, levelPicker_->chosen());
        emit newGameRequested(kind_);
    });
}

void GameCard::layOut(MainWindow& window)
{
    const GameModule& game = moduleOf(kind_);
    opponent_->setWordWrap(true);
    auto* foot = new QHBoxLayout;
    foot->addWidget(twoLines(rules_, Qt::AlignVCenter), 1);
    foot->addWidget(change_);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 12, 12, 6);
    column->setSpacing(4);
    auto* cover = new CoverPicture(storage::toQString(kind_->name()) + "/cover");
    column->addWidget(cover, 1);
    column->addWidget(kit::makeLabel(game.words().title, kit::TextRole::Title));
    column->addWidget(twoLines(kit::makeLabel(game.words().blurb), Qt::AlignTop));
    column->addSpacing(6);
    column->addWidget(levelPicker_);
    column->addSpacing(2);
    column->addWidget(opponent_);
    column->addWidget(twoLines(record_, Qt::AlignTop));
    column->addWidget(play_);
    column->addLayout(foot);
    updateCover_ = game.addToCover(*cover, window, unfinished_.has_value()); // Last, to come last for Tab.
}

void GameCard::setStandings(const storage::Standings& standings)
{
    levelPicker_->setStandings(standings);
    if (updateCover_)
        updateCover_(standings);
    refresh();
}

void GameCard::keyPressEvent(QKeyEvent* event)
{
    if (levelPicker_->isAncestorOf(focusWidget()) &&
        (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        play_->click();
    else
        kit::Card::keyPressEvent(event);
}

bool GameCard::continuing() const
{
    return unfinished_ && unfinished_->opponent == levelPicker_->chosen();
}

void GameCard::refresh()
{
    const opponents::Profile profile = opponents::profileOf(levelPicker_->chosen());
    QStringList who{profile.name, profile.difficulty};
    who.removeAll(QString());
    opponent_->setText(who.join(" · "));
    const QString score = levelPicker_->score();
    record_->setText(score.isEmpty() ? profile.manner : tr("Your record: %1").arg(score));

    play_->setText(continuing() ? tr("Continue") : tr("Play", "start a game"));
    change_->setText(continuing() ? tr("New game…") : tr("Change…"));
    //: %1 is the name of the rules.
    rules_->setText(continuing()
                        ? tr("Unfinished: %1").arg(history::HistoryWords::rules(*unfinished_))
                        : history::HistoryWords::rules(moduleOf(kind_).rememberedRules(preferences_)));
    play_->setAccessibleDescription(QStringList{accessibleName(), profile.name, rules_->text()}.join(", "));
}

} // namespace gridfire::ui::shell
