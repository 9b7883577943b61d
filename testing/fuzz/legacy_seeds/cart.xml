<?xml version="1.0" encoding="utf-8"?>
<MeshInfo scaleModifier="2">
  <!-- A cart with two wheels -->
  <MeshPart id="Wheel" color.bounds.r="255" color.bounds.g="8" color.bounds.b="0">
    <BoundingParts><BoundingPart x="0.5" y="0.5" z="0.5" w="1"/></BoundingParts>
  </MeshPart>
  <MeshPart id="H&#117;ll">
    <BoundingParts>
      <BoundingPart x="0,5" y="-0.25" z="1,250" w="0.75f"/>
    </BoundingParts>
  </MeshPart>
  <MeshPart id="Wheel"><Sound name="squeak"/></MeshPart>
</MeshInfo>
