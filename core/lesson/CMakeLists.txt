mazewright_room(lesson
    SOURCES
        exercise.cpp
        film.cpp
        racepicture.cpp
        surveyreport.cpp
    USES base documents drawing formats making playback puzzle qtbase solvers
)
