// What a collider that was exported by SphereFit stands for. All models share this file.
using System.Collections.Generic;
using UnityEngine;

namespace SphereFit
{
    [DisallowMultipleComponent]
    public sealed class Hitbox : MonoBehaviour
    {
        public enum Kind { Number, Flag, Text }

        [System.Serializable]
        public struct Property
        {
            public string key;
            public Kind kind;
            public float number;
            public bool flag;
            public string text;
        }

        public string zone = "";
        public string part = "";
        public string shape = "";

        /// <summary>The shape's own, and then its part's, its set's and its zone's.</summary>
        public List<Property> properties = new List<Property>();

        /// <summary>Each getter gives the fallback for a key that is absent or of another type.</summary>
        public float Number(string key, float fallback = 0)
        {
            int index = Find(key, Kind.Number);
            return index < 0 ? fallback : properties[index].number;
        }

        public bool Flag(string key, bool fallback = false)
        {
            int index = Find(key, Kind.Flag);
            return index < 0 ? fallback : properties[index].flag;
        }

        public string Text(string key, string fallback = "")
        {
            int index = Find(key, Kind.Text);
            return index < 0 ? fallback : properties[index].text;
        }

        int Find(string key, Kind kind)
        {
            for (int i = 0; i < properties.Count; i++)
                if (properties[i].kind == kind && properties[i].key == key) return i;
            return -1;
        }

        // Exports call it by name, since they compile before this file exists.
        internal void Describe(string zoneName, string partName, string shapeName, object[] keysAndValues)
        {
            zone = zoneName;
            part = partName;
            shape = shapeName;
            for (int i = 0; i < keysAndValues.Length; i += 2)
            {
                string key = (string)keysAndValues[i];
                object value = keysAndValues[i + 1];
                if (value is double) properties.Add(new Property { key = key, kind = Kind.Number, number = (float)(double)value });
                if (value is bool) properties.Add(new Property { key = key, kind = Kind.Flag, flag = (bool)value });
                if (value is string) properties.Add(new Property { key = key, kind = Kind.Text, text = (string)value });
            }
        }
    }
}
