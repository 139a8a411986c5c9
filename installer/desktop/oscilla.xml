<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-oscilla">
    <comment>Oscilla model</comment>
    <comment xml:lang="de">Oscilla-Modell</comment>
    <sub-class-of type="application/json"/>
    <icon name="oscilla"/>
    <glob pattern="*.oscilla"/>
  </mime-type>
</mime-info>
