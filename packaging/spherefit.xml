<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-spherefit+json">
    <comment>SphereFit spec</comment>
    <sub-class-of type="application/json"/>
    <icon name="spherefit"/>
    <glob pattern="*.spheres.json" weight="60"/>
  </mime-type>
</mime-info>
