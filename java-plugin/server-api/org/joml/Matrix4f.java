package org.joml;

public class Matrix4f {
  public Matrix4f() {}

  public native Matrix4f translate(float x, float y, float z);

  public native Matrix4f scale(float factor);

  public native Matrix4f scale(float x, float y, float z);
}
