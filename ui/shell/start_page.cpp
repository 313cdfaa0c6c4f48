#include "record/text.h"
#include "ui/kit/theme/art.h"
#include "ui/kit/widgets/boxes.h"
#include "ui/kit/widgets/card.h"
#include "ui/kit/widgets/choice_row.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/opponents/level_picker.h"
#include "ui/opponents/scores.h"
#include "ui/shell/main_window.h"

#include <QKeyEvent>
#include <QPainterPath>
#include <QRadioButton>
#include <QStackedLayout>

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

private:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QRectF picture({}, QSizeF(16, 9).scaled(size(), Qt::KeepAspectRatioByExpanding));
        picture.moveCenter(QRectF(rect()).center());
        QPainterPath outline;
        outline.addRoundedRect(parentWidget()->rect(), 8, 8);
        kit::SmoothPainter painter(this);
        painter.setClipPath(outline);
        art_.draw(painter, name_, picture);
    }

    QString name_;
    kit::Art art_;
};

/// One game: its rule sets, whom to play, and one button that starts it.
class GameCard : public kit::Card {
    Q_DECLARE_TR_FUNCTIONS(GameCard)

public:
    GameCard(storage::GameKind kind, MainWindow& window)
        : kind_(kind), window_(window), rules_(new kit::ChoiceRow(tr("Rules")))
    {
        setAccessibleName(moduleOf(kind).words().title);
        change_->setAccessibleDescription(accessibleName());
        for (const RuleChoice& choice : ruleChoices())
            rules_->add(choice.name, choice.summary);
        layOut();
        setStandings({});

        const auto take = [this] {
            remember();
            refresh();
        };
        connect(rules_, &kit::ChoiceRow::picked, this, [this] { rulesPicked_ = true; });
        connect(rules_, &kit::ChoiceRow::picked, this, take);
        connect(levelPicker_, &opponents::LevelPicker::changed, this, take);
        connect(where_, &kit::ChoiceRow::picked, this, take);
        // A choice may go by the date. No timer set for midnight would survive a sleep or a change of clock.
        dateWatch_.callOnTimeout(this, [this, shown = QDate::currentDate()]() mutable {
            if (std::exchange(shown, QDate::currentDate()) != QDate::currentDate())
                refresh();
        });
        dateWatch_.setTimerType(Qt::VeryCoarseTimer);
        dateWatch_.start(std::chrono::seconds(10));
    }

    void setStandings(const storage::Standings& standings)
    {
        standings_ = standings;
        levelPicker_->setStandings(standings);
        const std::vector<RuleChoice> choices = ruleChoices();
        if (const auto found = std::ranges::find(choices, true, &RuleChoice::chosen);
            found != choices.end() && !rulesPicked_)
            rules_->choose(static_cast<int>(found - choices.begin()));
        refresh();
    }

    void focusPlay() { play_->setFocus(); }

private:
    void layOut()
    {
        const int line = fontMetrics().height();
        QLabel* title = kit::makeLabel(accessibleName(), kit::TextRole::Title);
        title->setFont(kit::scaledFont(font(), 1.45, QFont::Bold));
        QBoxLayout* column =
            kit::makeColumn({kit::makeRow({{title, 1}, rules_}), summary_, middle_, kit::Stretch()},
                            {4, QMargins(10, 8, 10, 8)});
        // Every card asks for one width, whatever its words, so that the pictures line up.
        column->insertSpacerItem(
            2, new QSpacerItem(kControlsLines * line, 0, QSizePolicy::Preferred, QSizePolicy::Expanding));
        setLayout(kit::makeRow({{cover_, 1}, column}, {2, QMargins()}));
        middle_->addWidget(levelPicker_);
        middle_->addWidget(headline_);
        QBoxLayout* foot = kit::makeRow({{note_, 1}, {where_, 1, Qt::AlignLeft}, play_});
        column->addLayout(foot);
        foot->insertWidget(2, change_); // Added last, to come last for Tab.
        play_->setMinimumWidth(7 * line);
        for (QLabel* label : {summary_, headline_, note_})
            label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }

    std::vector<RuleChoice> ruleChoices() const { return moduleOf(kind_).ruleChoices(window_, standings_); }
    opponents::Where chosenWhere() const { return static_cast<opponents::Where>(where_->chosen()); }
    bool playsHere() const { return where_->isHidden() || chosenWhere() == opponents::Where::Here; }

    /// With the remembered rules where they are none of those on show.
    RuleChoice chosenRules() const
    {
        if (rules_->chosen() >= 0)
            return ruleChoices().at(static_cast<std::size_t>(rules_->chosen()));
        return {.summary = moduleOf(kind_).rememberedRulesName(window_.preferences())};
    }

    void remember() const
    {
        if (const RuleChoice rules = chosenRules(); rules.remember)
            rules.remember();
        opponents::rememberOpponent(window_.preferences(), kind_, levelPicker_->chosen());
        opponents::rememberWhere(window_.preferences(), kind_, chosenWhere());
    }

    void play()
    {
        remember();
        if (const auto fixed = chosenRules().fixed)
            fixed->play();
        else if (playsHere())
            window_.launcher().play(kind_);
        else
            window_.launcher().askForNewGame(kind_);
    }

    void change()
    {
        remember();
        if (const auto fixed = chosenRules().fixed)
            fixed->follow();
        else
            window_.launcher().askForNewGame(kind_);
    }

    /// Return on any of its choices plays.
    void keyPressEvent(QKeyEvent* event) override
    {
        if (qobject_cast<QRadioButton*>(focusWidget()) != nullptr &&
            (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
            play_->click();
        else
            kit::Card::keyPressEvent(event);
    }

    // A sliver of the picture is worse than none.
    void resizeEvent(QResizeEvent* /*event*/) override
    {
        cover_->setVisible(width() > (kControlsLines + 7) * fontMetrics().height());
    }

    void refresh()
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
        const bool asksWhere = !rules.fixed && levelPicker_->friendMayBeElsewhere();
        note_->setVisible(!asksWhere);
        where_->setVisible(asksWhere);

        change_->setText(fixed.link);
        change_->setAccessibleName(rules.fixed ? QString() : tr("New game…"));
        change_->setVisible(playsHere() && !fixed.link.isEmpty());
        play_->setText(playsHere() ? tr("Play", "start a game") : tr("Invite…"));
        const QString opponent = playsHere() ? profile.name : opponents::twoPeopleProfile().name;
        const QStringList spoken{accessibleName(), rules.fixed ? fixed.headline : opponent,
                                 rules.name.isEmpty() ? rules.summary : rules.name};
        play_->setAccessibleDescription(spoken.join(", "));
    }

    storage::GameKind kind_;
    MainWindow& window_;
    storage::Standings standings_;
    bool rulesPicked_ = false;
    QTimer dateWatch_{this};
    QWidget* cover_ = new CoverPicture(storage::toQString(kind_->name()) + "/cover");
    kit::ChoiceRow* rules_;
    QLabel* summary_ = kit::makeLabel({});
    opponents::LevelPicker* levelPicker_ =
        new opponents::LevelPicker(kind_, opponents::Lettering::Name, window_.preferences());
    QLabel* headline_ = kit::makeLabel({}, kit::TextRole::LongHeading); ///< In the picker's place.
    QStackedLayout* middle_ = new QStackedLayout;
    QLabel* note_ = kit::makeLabel({}, kit::TextRole::Muted);
    kit::ChoiceRow* where_ = opponents::makeWhereRow(window_.preferences(), kind_); ///< In the note's place.
    QPushButton* play_ = kit::onClick(kit::makeMainButton({}), this, &GameCard::play);
    QPushButton* change_ = kit::onClick(kit::makeLink({}), this, &GameCard::change);
};

/// The first screen: the games that wait, beside a card for each kind of game.
class StartPage : public kit::Page {
    Q_DECLARE_TR_FUNCTIONS(gridfire::ui::shell::StartPage)

public:
    /// The records against each level come from the history, once the page is on show.
    explicit StartPage(MainWindow& window) : window_(window)
    {
        QBoxLayout* cards = kit::makeColumn({}, {8, QMargins()});
        for (const storage::GameKind kind : storage::allGames())
            cards->addWidget(cards_.emplace_back(new GameCard(kind, window)), 1);
        QLabel* title = kit::makeLabel("Gridfire", kit::TextRole::Title);
        title->setFont(kit::scaledFont(font(), 2, QFont::Bold));
        QBoxLayout* header = kit::makeRow(
            {title, kit::Stretch(),
             kit::onClick(kit::makeLink(tr("Open…")), &window.files(), &RecordFiles::askToOpen),
             kit::onClick(kit::makeLink(tr("History")), &window.navigator(), &Navigator::showHistory),
             kit::onClick(kit::makeLink(tr("Statistics")), &window.navigator(), &Navigator::showStatistics),
             kit::onClick(kit::makeButton(tr("Join a friend")), &window.launcher(), &Launcher::goToFriends)});

        // Tab follows the order of adding: the cards, the unfinished games, the header.
        QBoxLayout* row = kit::makeRow({{kit::makeScrollArea(kit::makePane(cards)), 5}}, {.spacing = 10});
        QBoxLayout* column = kit::makeColumn({{row, 1}}, {4, QMargins(12, 4, 12, 10)});
        QWidget* content = kit::makePane(column);
        row->insertWidget(0, makeGameList(window, content), 2);
        column->insertLayout(0, header);
        const int line = fontMetrics().height();
        content->setMaximumSize(96 * line, static_cast<int>(5 + 17 * cards_.size()) * line);
        setLayout(kit::makeRow({content}, {.margins = QMargins()}));
    }

private:
    // Not as a focus proxy: Tab would come round to that, and pass over the picker above it.
    void focusInEvent(QFocusEvent* /*event*/) override { cards_.front()->focusPlay(); }

    // Reading the history must not compete with the first frame.
    void paintEvent(QPaintEvent* event) override
    {
        kit::Page::paintEvent(event);
        if (std::exchange(painted_, true))
            return;
        const auto show = [this](const storage::Standings& standings) {
            for (GameCard* card : cards_)
                card->setStandings(standings);
        };
        QTimer::singleShot(0, this, [this, show] {
            opponents::readStandings(*this, window_.controller().dataFolder(), show);
        });
    }

    MainWindow& window_;
    std::vector<GameCard*> cards_;
    bool painted_ = false;
};

} // namespace

kit::Page* makeStartPage(MainWindow& window)
{
    return new StartPage(window);
}

} // namespace gridfire::ui::shell
