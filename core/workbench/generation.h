#pragma once

#include "making/gridplan.h"
#include "playback/generatorlane.h"
#include "playback/playback.h"
#include "qtbase/job.h"

#include <QPointer>

namespace mazewright {

/// The settings for the next maze, and the run that makes it. A run is a preview: finishing it is
/// one undo step, and stopping it leaves the document as it was.
class Generation : public QObject
{
    Q_OBJECT

public:
    struct Settings
    {
        GridSpec grid;
        Recipe recipe;
        /// Otherwise each maze gets a fresh seed.
        bool keepsSeed = false;
        /// The next maze takes over the start, goals and openings of the open one.
        bool keepsEnds = false;
        /// From 1 to LevelCount, which picks the generator; 0 for none.
        int level = 0;
        bool levelPicksSize = true;

        bool operator==(const Settings &) const = default;
    };

    Generation(MazeDocument &document, Playback &playback, QObject *parent = nullptr);

    /// Short enough to read out or write down.
    static std::uint64_t freshSeed();

    /// They follow the document's grid and recipe whenever those change.
    const Settings &settings() const { return m_settings; }
    void setSettings(const Settings &settings);
    GridPlan gridPlan() const;
    /// The settings' recipe, less a weave on a grid that cannot have one.
    Recipe recipe() const;
    /// Says what the document's mask was fitted from, so that it can be fitted again at another
    /// size.
    void rememberOutline(Outline outline);
    /// Why the generator cannot work with the settings; empty if it can.
    Text whyNot(const Generator &generator) const;

    /// The run on show, if it is a generator's.
    GeneratorLane *lane() const { return m_lane; }
    /// Whether the view shows the run and not the document.
    bool isPreviewing() const;
    /// Whether a grid, a level or a result is being worked out in the background.
    bool isBusy() const { return m_preparation.isRunning() || m_finishing.isRunning(); }
    /// Roughly how long the next maze takes at full speed.
    double expectedSeconds() const;
    /// Finishes any preview at full speed, and then acts. Stopping the run drops the action.
    void whenSettled(std::function<void()> action);

    /// Makes these cells of the document afresh, with the settings' recipe.
    void regenerate(const Mask &selection);

public slots:
    /// Works around as much of the document's sketch as holds on the settings' grid.
    void generate();
    /// Shows how the document's maze was made, which changes nothing.
    void replay();
    /// One maze after another, as previews. When it is switched off, the maze on show is kept.
    void setDemo(bool isOn);

signals:
    void settingsChanged();
    void demoChanged(bool isOn);
    /// isPreviewing() has changed.
    void previewChanged();
    /// Something that the user should know, though nothing failed.
    void notice(const QString &message);
    void failed(const QString &message);

private:
    /// What a finished run changes in the document.
    enum class Scope { Nothing, Selection, AroundSketch, Everything };

    /// Drops what was being prepared, and picks a seed.
    void startAfresh();
    bool usesSketch() const;
    void prepareGrid();
    void prepareConstraints(const Mask &selection);
    void findLevel();
    void fail(const QString &reason);
    void announcePreview();
    void startLane(Timeline timeline, Scope scope);
    void followDocument();
    void followPlayback();
    void commit();

    MazeDocument &m_document;
    Playback &m_playback;
    Settings m_settings;
    GridPtr m_followedGrid;
    std::optional<Recipe> m_followedRecipe;
    std::optional<Outline> m_outline;
    /// The outline holds for as long as the document has this mask.
    Mask m_outlineMask;

    QPointer<GeneratorLane> m_lane;
    /// Nothing, once the lane's maze is the document's.
    Scope m_scope = Scope::Nothing;
    bool m_isCommitting = false;
    std::function<void()> m_pendingAction;
    bool m_isDemo = false;
    bool m_wasPreviewing = false;
    QTimer m_demoPause;
    Job m_preparation;
    Job m_finishing;
};

} // namespace mazewright
