package puri_driver;

import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedList;
import java.util.List;

/** Reads and writes the compact JSON of a function's arguments, by Java type. */
final class PuriJson {
    private static final int MAX_NESTING = 32;

    private final String text;
    private int at;

    private PuriJson(String text) {
        this.text = text;
    }

    /** Throws an IllegalArgumentException if the value does not fit the type. */
    static Object read(String text, Type type) {
        return new PuriJson(text).value(type);
    }

    private static void require(boolean fits) {
        if (!fits) throw new IllegalArgumentException();
    }

    private static Class<?> classOf(Type type) {
        if (type instanceof ParameterizedType) return classOf(((ParameterizedType) type).getRawType());
        if (type instanceof GenericArrayType) {
            return Array.newInstance(classOf(((GenericArrayType) type).getGenericComponentType()), 0).getClass();
        }
        require(type instanceof Class);
        return (Class<?>) type;
    }

    private boolean take(char mark) {
        boolean found = at < text.length() && text.charAt(at) == mark;
        if (found) at++;
        return found;
    }

    private Object value(Type type) {
        if (type instanceof WildcardType) return value(((WildcardType) type).getUpperBounds()[0]);
        if (take('[')) return list(type);
        if (take('"')) {
            String string = string();
            if (type == String.class) return string;
            require((type == char.class || type == Character.class) && string.length() == 1);
            return string.charAt(0);
        }
        int begin = at;
        while (at < text.length() && text.charAt(at) != ',' && text.charAt(at) != ']') at++;
        String word = text.substring(begin, at);
        if (type == int.class || type == Integer.class) return Integer.valueOf(word);
        if (type == long.class || type == Long.class) return Long.valueOf(word);
        if (type == double.class || type == Double.class) return Double.valueOf(word);
        if (type == float.class || type == Float.class) return Float.valueOf(word);
        require((type == boolean.class || type == Boolean.class) && (word.equals("true") || word.equals("false")));
        return Boolean.valueOf(word);
    }

    private Object list(Type type) {
        Class<?> raw = classOf(type);
        Type itemType = raw.getComponentType();
        if (type instanceof GenericArrayType) itemType = ((GenericArrayType) type).getGenericComponentType();
        if (type instanceof ParameterizedType) itemType = ((ParameterizedType) type).getActualTypeArguments()[0];
        require(itemType != null);
        List<Object> items = new ArrayList<>();
        for (; !take(']'); take(',')) items.add(value(itemType));
        if (raw.isAssignableFrom(ArrayList.class)) return items;
        if (raw.isAssignableFrom(LinkedList.class)) return new LinkedList<>(items);
        require(raw.isArray());
        if (raw == int[].class) { // by far the most common, and reflection is slow before it is compiled
            int[] numbers = new int[items.size()];
            for (int i = 0; i < numbers.length; i++) numbers[i] = (Integer) items.get(i);
            return numbers;
        }
        Object array = Array.newInstance(raw.getComponentType(), items.size());
        for (int i = 0; i < items.size(); i++) Array.set(array, i, items.get(i));
        return array;
    }

    private String string() {
        StringBuilder string = new StringBuilder();
        while (!take('"')) {
            if (!take('\\')) {
                string.append(text.charAt(at++));
            } else if (take('u')) {
                string.append((char) Integer.parseInt(text.substring(at, at += 4), 16));
            } else {
                string.append("\"\\\b\f\n\r\t".charAt("\"\\bfnrt".indexOf(text.charAt(at++))));
            }
        }
        return string.toString();
    }

    static StringBuilder write(Object value, StringBuilder text, int depth) {
        Object array = value instanceof Collection ? ((Collection<?>) value).toArray() : value;
        if (array != null && array.getClass().isArray() && depth < MAX_NESTING) {
            text.append('[');
            for (int i = 0; i < Array.getLength(array); i++) {
                write(Array.get(array, i), text.append(i > 0 ? "," : ""), depth + 1);
            }
            return text.append(']');
        }
        if (value instanceof CharSequence || value instanceof Character) return quote(value.toString(), text);
        boolean isReal = value instanceof Double || value instanceof Float;
        double real = isReal ? ((Number) value).doubleValue() : Double.NaN;
        return real == Math.rint(real) && Math.abs(real) < 0x1p63 ? text.append((long) real) : text.append(value);
    }

    private static StringBuilder quote(String string, StringBuilder text) {
        text.append('"');
        for (char character : string.toCharArray()) {
            if (character < ' ') {
                text.append(character < 16 ? "\\u000" : "\\u00").append(Integer.toHexString(character));
            } else {
                text.append(character == '"' || character == '\\' ? "\\" : "").append(character);
            }
        }
        return text.append('"');
    }
}
